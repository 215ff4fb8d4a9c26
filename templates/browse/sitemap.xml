<?xml version="1.0" encoding="UTF-8"?>
<{{ root }} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
{% for address, modified in listed %}
<{{ each }}><loc>{{ address }}</loc>{% if modified %}<lastmod>{{ modified }}</lastmod>{% endif %}</{{ each }}>
{% endfor %}
</{{ root }}>
