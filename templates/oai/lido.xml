{# One LIDO 1.1 record. The schema fixes the order of the elements. #}
{% set terms = "http://terminology.lido-schema.org/" %}
{% set uri = terms ~ "lido00099" %}
{% set local = terms ~ "lido00100" %}

{% macro identifiers(element, term) %}
{% for each in term.identifiers %}
<lido:{{ element }} lido:type="{{ uri }}" lido:source="{{ each.label }}">{{ each.uri }}</lido:{{ element }}>
{% endfor %}
{% endmacro %}

{% macro concept(term) %}
{{ identifiers("conceptID", term) }}<lido:term>{{ term.name }}</lido:term>
{%- endmacro %}

{% macro known_concept(url, name) %}
<lido:conceptID lido:type="{{ uri }}">{{ url }}</lido:conceptID><lido:term>{{ name }}</lido:term>
{%- endmacro %}

{% macro name(element, text) %}
<lido:{{ element }}><lido:appellationValue>{{ text }}</lido:appellationValue></lido:{{ element }}>
{%- endmacro %}

{% macro note(element, fact) %}
<lido:{{ element }} lido:type="{{ fact.label }}"><lido:descriptiveNoteValue>{{ fact.paragraphs | join("\n\n") }}</lido:descriptiveNoteValue></lido:{{ element }}>
{%- endmacro %}

{% macro measurement(element, what, unit, value) %}
<lido:{{ element }}><lido:measurementType>{{ what }}</lido:measurementType><lido:measurementUnit>{{ unit }}</lido:measurementUnit><lido:measurementValue>{{ value }}</lido:measurementValue></lido:{{ element }}>
{%- endmacro %}

{% macro rights(element, url, text, credit) %}
{% if url or text or credit %}
<lido:{{ element }}>
  {% if url %}
  <lido:rightsType><lido:conceptID lido:type="{{ uri }}">{{ url }}</lido:conceptID></lido:rightsType>
  {% endif %}
  {% if text %}
  <lido:rightsType><lido:term>{{ text }}</lido:term></lido:rightsType>
  {% endif %}
  {% if credit %}
  <lido:creditLine>{{ credit }}</lido:creditLine>
  {% endif %}
</lido:{{ element }}>
{% endif %}
{% endmacro %}

{% macro identification(record, museum) %}
<lido:objectIdentificationWrap>
  <lido:titleWrap>
    <lido:titleSet><lido:appellationValue lido:pref="{{ terms }}lido00169">{{ record.title }}</lido:appellationValue></lido:titleSet>
    {% for title in record.other_titles %}
    <lido:titleSet><lido:appellationValue lido:pref="{{ terms }}lido00170">{{ title }}</lido:appellationValue></lido:titleSet>
    {% endfor %}
  </lido:titleWrap>
  {% if record.inscriptions %}
  <lido:inscriptionsWrap>
    {% for fact in record.inscriptions %}
    <lido:inscriptions>{{ note("inscriptionDescription", fact) }}</lido:inscriptions>
    {% endfor %}
  </lido:inscriptionsWrap>
  {% endif %}
  <lido:repositoryWrap><lido:repositorySet>
    <lido:repositoryName>{{ name("legalBodyName", museum) }}</lido:repositoryName>
    <lido:workID lido:type="{{ terms ~ 'lido00113' if record.is_accessioned else 'local number' }}">{{ record.number }}</lido:workID>
    {% for number in record.other_numbers %}
    <lido:workID lido:type="other number">{{ number }}</lido:workID>
    {% endfor %}
  </lido:repositorySet></lido:repositoryWrap>
  {% if record.descriptions %}
  <lido:objectDescriptionWrap>
    {% for fact in record.descriptions %}
    {{ note("objectDescriptionSet", fact) }}
    {% endfor %}
  </lido:objectDescriptionWrap>
  {% endif %}
  {% if record.dimensions or record.measurements %}
  <lido:objectMeasurementsWrap>
    {% if record.dimensions %}
    <lido:objectMeasurementsSet><lido:displayObjectMeasurements>{{ record.dimensions }}</lido:displayObjectMeasurements></lido:objectMeasurementsSet>
    {% endif %}
    {% for each, display in record.measurements %}
    <lido:objectMeasurementsSet>
      <lido:displayObjectMeasurements>{{ display }}</lido:displayObjectMeasurements>
      <lido:objectMeasurements>
        {{ measurement("measurementsSet", each.what, each.unit, each.digits) }}
        {% if each.part %}
        <lido:extentMeasurements>{{ each.part }}</lido:extentMeasurements>
        {% endif %}
      </lido:objectMeasurements>
    </lido:objectMeasurementsSet>
    {% endfor %}
  </lido:objectMeasurementsWrap>
  {% endif %}
</lido:objectIdentificationWrap>
{% endmacro %}

{% macro production(record) %}
<lido:eventWrap><lido:eventSet><lido:event>
  <lido:eventType>{{ known_concept(terms ~ "lido00007", "Production") }}</lido:eventType>
  {% for actor in record.actors %}
  <lido:eventActor>
    <lido:displayActorInRole>{{ actor.display }}</lido:displayActorInRole>
    <lido:actorInRole>
      <lido:actor{{ {"lido:type": actor.kind or none} | xmlattr }}>{{ identifiers("actorID", actor.term) }}{{ name("nameActorSet", actor.term.name) }}</lido:actor>
      {% if actor.role %}
      <lido:roleActor><lido:term>{{ actor.role }}</lido:term></lido:roleActor>
      {% endif %}
    </lido:actorInRole>
  </lido:eventActor>
  {% endfor %}
  {% if record.date or record.earliest or record.latest %}
  <lido:eventDate>
    {% if record.date %}
    <lido:displayDate>{{ record.date }}</lido:displayDate>
    {% endif %}
    {% if record.earliest or record.latest %}
    <lido:date>
      {% for end in ("earliest", "latest") if record[end] %}
      <lido:{{ end }}Date>{{ record[end] }}</lido:{{ end }}Date>
      {% endfor %}
    </lido:date>
    {% endif %}
  </lido:eventDate>
  {% endif %}
  {% for place in record.places %}
  <lido:eventPlace><lido:displayPlace>{{ place.name }}</lido:displayPlace><lido:place>{{ identifiers("placeID", place) }}{{ name("namePlaceSet", place.name) }}</lido:place></lido:eventPlace>
  {% endfor %}
  {% for kind, found in (("lido00132", record.materials), ("lido00131", record.techniques)) %}
  {% for term in found %}
  <lido:eventMaterialsTech><lido:materialsTech><lido:termMaterialsTech lido:type="{{ terms }}{{ kind }}">{{ concept(term) }}</lido:termMaterialsTech></lido:materialsTech></lido:eventMaterialsTech>
  {% endfor %}
  {% endfor %}
</lido:event></lido:eventSet></lido:eventWrap>
{% endmacro %}

{% macro resource(picture) %}
<lido:resourceSet>
  <lido:resourceID lido:type="{{ local }}">{{ picture.key }}</lido:resourceID>
  {% for kind, (url, (width, height)) in (("lido00464", picture.full), ("lido00451", picture.preview)) %}
  <lido:resourceRepresentation lido:type="{{ terms }}{{ kind }}">
    <lido:linkResource lido:formatResource="image/jpeg">{{ url }}</lido:linkResource>
    {{ measurement("resourceMeasurementsSet", "width", "pixel", width) }}
    {{ measurement("resourceMeasurementsSet", "height", "pixel", height) }}
  </lido:resourceRepresentation>
  {% endfor %}
  <lido:resourceType><lido:term>image</lido:term></lido:resourceType>
  {% if picture.scan.stand_in %}
  <lido:resourceRelType><lido:term>stand-in, which does not show the object itself</lido:term></lido:resourceRelType>
  {% endif %}
  {% for text in (picture.caption, picture.scan.alt_text) if text %}
  <lido:resourceDescription>{{ text }}</lido:resourceDescription>
  {% endfor %}
  {{ rights("rightsResource", picture.rights_url, picture.scan.rights, picture.scan.credit) }}
</lido:resourceSet>
{% endmacro %}

{% macro document(record, identifier, datestamp, museum, format) %}
<lido:lido xmlns:lido="{{ format.namespace }}" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:schemaLocation="{{ format.namespace }} {{ format.schema }}">
<lido:lidoRecID lido:type="{{ uri }}" lido:source="{{ museum }}">{{ identifier }}</lido:lidoRecID>
<lido:objectPublishedID lido:type="{{ uri }}">{{ record.page }}</lido:objectPublishedID>
<lido:descriptiveMetadata xml:lang="en">
  <lido:objectClassificationWrap><lido:objectWorkTypeWrap>
    {% for term in record.types %}
    <lido:objectWorkType>{{ concept(term) }}</lido:objectWorkType>
    {% endfor %}
  </lido:objectWorkTypeWrap></lido:objectClassificationWrap>
  {{ identification(record, museum) }}
  {% if record.actors or record.date or record.earliest or record.latest or record.places or record.materials or record.techniques %}
  {{ production(record) }}
  {% endif %}
  {% if record.subjects %}
  <lido:objectRelationWrap><lido:subjectWrap>
    {% for term in record.subjects %}
    <lido:subjectSet><lido:subject><lido:subjectConcept>{{ concept(term) }}</lido:subjectConcept></lido:subject></lido:subjectSet>
    {% endfor %}
  </lido:subjectWrap></lido:objectRelationWrap>
  {% endif %}
</lido:descriptiveMetadata>
<lido:administrativeMetadata xml:lang="en">
  {% if record.rights_url or record.rights or record.credit %}
  <lido:rightsWorkWrap>{{ rights("rightsWorkSet", record.rights_url, record.rights, record.credit) }}</lido:rightsWorkWrap>
  {% endif %}
  <lido:recordWrap>
    <lido:recordID lido:type="{{ local }}">{{ record.slug }}</lido:recordID>
    <lido:recordType>{{ known_concept(terms ~ "lido00141", "Item-level record") }}</lido:recordType>
    <lido:recordSource>{{ name("legalBodyName", museum) }}</lido:recordSource>
    <lido:recordInfoSet>
      <lido:recordInfoLink lido:formatResource="text/html">{{ record.page }}</lido:recordInfoLink>
      {% if record.manifest %}
      <lido:recordInfoLink lido:formatResource="application/ld+json" lido:label="IIIF manifest">{{ record.manifest }}</lido:recordInfoLink>
      {% endif %}
      <lido:recordMetadataDate>{{ datestamp }}</lido:recordMetadataDate>
    </lido:recordInfoSet>
  </lido:recordWrap>
  {% if record.pictures %}
  <lido:resourceWrap>
    {% for picture in record.pictures %}
    {{ resource(picture) }}
    {% endfor %}
  </lido:resourceWrap>
  {% endif %}
</lido:administrativeMetadata>
</lido:lido>
{% endmacro %}
