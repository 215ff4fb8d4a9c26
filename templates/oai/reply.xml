<?xml version="1.0" encoding="UTF-8"?>
{% import "oai/lido.xml" as lido %}
{% set oai = "http://www.openarchives.org/OAI/2.0/" %}
{% macro header(record) %}
<header{% if record.entry.withdrawn %} status="deleted"{% endif %}>
  <identifier>{{ record.identifier }}</identifier>
  <datestamp>{{ record.entry.datestamp }}</datestamp>
  <setSpec>{{ record.set }}</setSpec>
</header>
{%- endmacro %}
<OAI-PMH xmlns="{{ oai }}" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:schemaLocation="{{ oai }} {{ oai }}OAI-PMH.xsd">
<responseDate>{{ now }}</responseDate>
<request{{ given | xmlattr }}>{{ address }}</request>
{% if error %}
<error code="{{ error.code }}">{{ error }}</error>
{% else %}
<{{ given.verb }}>
{% if given.verb == "Identify" %}
<repositoryName>{{ name }}</repositoryName>
<baseURL>{{ address }}</baseURL>
<protocolVersion>2.0</protocolVersion>
<adminEmail>{{ email }}</adminEmail>
<earliestDatestamp>{{ earliest }}</earliestDatestamp>
<deletedRecord>persistent</deletedRecord>
<granularity>YYYY-MM-DDThh:mm:ssZ</granularity>
<description>
  <oai-identifier xmlns="{{ oai }}oai-identifier" xsi:schemaLocation="{{ oai }}oai-identifier {{ oai }}oai-identifier.xsd">
    <scheme>oai</scheme>
    <repositoryIdentifier>{{ domain }}</repositoryIdentifier>
    <delimiter>:</delimiter>
    <sampleIdentifier>oai:{{ domain }}:2001-12</sampleIdentifier>
  </oai-identifier>
</description>
{% elif given.verb == "ListMetadataFormats" %}
{% for prefix, format in formats.items() %}
<metadataFormat>
  <metadataPrefix>{{ prefix }}</metadataPrefix>
  <schema>{{ format.schema }}</schema>
  <metadataNamespace>{{ format.namespace }}</metadataNamespace>
</metadataFormat>
{% endfor %}
{% elif given.verb == "ListSets" %}
<set><setSpec>objects</setSpec><setName>Museum objects</setName></set>
<set><setSpec>reconstructions</setSpec><setName>Reconstructions, which are not museum objects</setName></set>
{% else %}
{% for record in records %}
{% if given.verb == "ListIdentifiers" %}
{{ header(record) }}
{% else %}
<record>
{{ header(record) }}
{% if record.metadata and record.prefix == "lido" %}
<metadata>
{{ lido.document(record.metadata, record.identifier, record.entry.datestamp, name, formats.lido) }}
</metadata>
{% elif record.metadata %}
<metadata>
<oai_dc:dc xmlns:oai_dc="{{ oai }}oai_dc/" xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:schemaLocation="{{ oai }}oai_dc/ {{ oai }}oai_dc.xsd">
{% for name, text in record.metadata %}
  <dc:{{ name }}>{{ text }}</dc:{{ name }}>
{% endfor %}
</oai_dc:dc>
</metadata>
{% endif %}
</record>
{% endif %}
{% endfor %}
{% if resumption %}
<resumptionToken completeListSize="{{ resumption.total }}" cursor="{{ resumption.cursor }}">{{ resumption.token }}</resumptionToken>
{% endif %}
{% endif %}
</{{ given.verb }}>
{% endif %}
</OAI-PMH>
