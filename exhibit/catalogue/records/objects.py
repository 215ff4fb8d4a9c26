"""A museum object's record."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from exhibit.catalogue.records.base import Record, RecordError
from exhibit.catalogue.records.fields import (
    MAX_LIST_LENGTH,
    Columns,
    Field,
    Line,
    Lines,
    Name,
    Prose,
    Slug,
    Status,
    Year,
)
from exhibit.catalogue.records.measurements import Measurements
from exhibit.catalogue.records.relations import Relations
from exhibit.catalogue.records.rights import RightsUri

CardShape = Literal["", "square", "rounded", "oval", "round"]  # blank if none has been chosen
CURVED_SHAPES = ("oval", "round")


class NumberTakenError(RecordError):
    """Another object, perhaps a deleted one, has this number."""


class Maker(Struct, frozen=True, forbid_unknown_fields=True):
    name: Line
    role: Line = ""
    address: Line = ""


Makers = Annotated[tuple[Maker, ...], Meta(max_length=MAX_LIST_LENGTH)]


def _join_values(first: str, others: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(each for each in (first, *others) if each.strip()))


class MuseumObject(Record, frozen=True, kw_only=True):
    table = "objects"
    noun = "object"
    heading = "The record"
    slug_source = "number"
    visible_when = "({row}.status = 'public' AND NOT {row}.deleted)"

    slug: Slug = ""
    number: Annotated[
        Name,
        Field(
            help="Leave it blank for a temporary one.",
            section="main",
            public=True,
            import_names="accession number,object number,acc number,accession,accession id,"
            "inventory number,inv number,museum number,registration number,reg number,catalogue number,"
            "catalog number,cat number,inventarnummer,objektnummer,inventarienummer,inventarisnummer,"
            "objectnummer,numéro d’inventaire,main reference number,object identity number,"
            "identity number,number,item number,reference number,ref number,object id,pid,identifier,idno,"
            "reference,ref,object identity,record number,item id,record id,id",
        ),
    ]
    number_is_temporary: Annotated[
        bool, Field(label="This number is temporary", section="main", public=True)
    ] = False
    is_reconstruction: Annotated[
        bool,
        Field(
            label="A reconstruction",
            help="Made for the exhibit, and labelled as no museum object.",
            section="main",
            public=True,
        ),
    ] = False
    status: Annotated[Status, Field(controls_access=True)] = "draft"
    title: Annotated[
        Line,
        Field(
            section="main",
            public=True,
            translatable=True,
            import_names="object title,item title,titles,titel,titre,título,primary title,"
            "identification title,main title,label,name",
        ),
    ] = ""
    alternative_titles: Annotated[
        Lines,
        Field(
            label="Also known as",
            item_label="Alternative title",
            help="Other titles of this object.",
            section="main",
            public=True,
            translatable=True,
            guessed=False,
        ),
    ] = ()
    other_numbers: Annotated[
        Lines,
        Field(
            item_label="Other number",
            help="Public. Say whose it is: 1204 (the publisher’s).",
            section="main",
            public=True,
            guessed=False,
        ),
    ] = ()
    object_name: Annotated[
        Line,
        Field(
            public_label="Object",
            help="What kind of thing it is.",
            section="main",
            public=True,
            vocabulary="object_name",
            translatable=True,
            import_names="simple name,object type,work type,object,type,classification,category,"
            "identification object name,identification object name keyword,object name keyword,"
            "artwork type title,classification title,object category,objectnaam,objektbezeichnung",
        ),
    ] = ""
    makers: Annotated[
        Makers,
        Field(
            public_label="Made by",
            section="making",
            public=True,
            vocabulary="maker",
            import_names="maker,artist,artists,creator,creators,artist name,artist display name,"
            "maker name,artist/maker,made by,author,manufacturer,producer,publisher,designer,photographer,"
            "künstler,auteur,full name,artist title,primary maker,primary maker name,principal maker,"
            "creator name,production person,production person name,production person person identity,"
            "production organisation,production organisation name,"
            "production organisation organisation name,attribution,vervaardiger,hersteller",
        ),
    ] = ()
    place: Annotated[
        Line,
        Field(
            section="making",
            public=True,
            vocabulary="place",
            translatable=True,
            import_names="place made,place of origin,production place,place of production,"
            "place of manufacture,place created,made in,country of origin,primary place,"
            "production place name,production place place name,creation place,herstellungsort",
        ),
    ] = ""
    other_places: Annotated[
        Lines,
        Field(
            item_label="Other place",
            section="making",
            public=True,
            translatable=True,
            guessed=False,
            extends="place",
            vocabulary="place",
        ),
    ] = ()
    date: Annotated[
        Line,
        Field(
            help="As you would write it: c. 1930s, 1950-55, late 19th century.",
            section="making",
            public=True,
            translatable=True,
            import_names="date text,display date,date made,object date,creation date,date created,"
            "production date,date of production,dated,year made,year,datierung,datering,date display,"
            "primary date,production period,production date text",
        ),
    ] = ""
    earliest_year: Annotated[
        Year | None,
        Field(
            section="making",
            public=True,
            auxiliary=True,
            import_names="earliest date,creation date earliest,date earliest,object begin date,date from,"
            "year from,date begin,begin year,date start,production date start,production date begin,"
            "production date date begin,production date from,earliest production date",
        ),
    ] = None
    latest_year: Annotated[
        Year | None,
        Field(
            section="making",
            public=True,
            auxiliary=True,
            import_names="latest date,creation date latest,date latest,object end date,date to,year to,"
            "date end,end year,production date end,production date date end,production date to,"
            "latest production date",
        ),
    ] = None
    materials: Annotated[
        Lines,
        Field(
            item_label="Material",
            section="making",
            public=True,
            vocabulary="material",
            translatable=True,
            import_names="material,medium,media,materials and techniques,medium display,"
            "description material,description material keyword,materiaal",
        ),
    ] = ()
    technique: Annotated[
        Line,
        Field(
            section="making",
            public=True,
            vocabulary="technique",
            translatable=True,
            import_names="techniques,process,technik,production method,techniek",
        ),
    ] = ""
    other_techniques: Annotated[
        Lines,
        Field(
            item_label="Other technique",
            section="making",
            public=True,
            translatable=True,
            guessed=False,
            extends="technique",
            vocabulary="technique",
        ),
    ] = ()
    dimensions: Annotated[
        Line,
        Field(
            section="making",
            public=True,
            translatable=True,
            import_names="measurements,size,maße,display dimensions,description measurement reading,"
            "afmetingen",
        ),
    ] = ""
    measured_values: Annotated[
        Measurements,
        Field(label="Measurements", section="making", public=True, searchable=False, guessed=False),
    ] = ()
    description: Annotated[
        Prose,
        Field(
            section="visitors",
            public=True,
            translatable=True,
            import_names="brief description,physical description,object description,beschreibung,"
            "identification brief description,beschrijving",
        ),
    ] = ""
    label: Annotated[
        Prose,
        Field(
            label="Gallery label",
            help="The first thing that visitors read. Leave a blank line between paragraphs.",
            section="visitors",
            public=True,
            translatable=True,
            import_names="gallery label,label text,wall text,caption,wall description,chat",
        ),
    ] = ""
    inscriptions: Annotated[
        Prose,
        Field(
            section="printed",
            public=True,
            import_names="inscription,marks and inscriptions,inscribed,inscription content,"
            "description inscription transcription",
        ),
    ] = ""
    makers_mark: Annotated[Line, Field(label="Maker’s mark", section="printed", public=True)] = ""
    imprint: Annotated[Line, Field(section="printed", public=True)] = ""
    other_titles: Annotated[
        Lines,
        Field(
            label="Other titles from the publisher",
            public_label="From the same publisher",
            item_label="Other title",
            section="printed",
            public=True,
        ),
    ] = ()
    transcription: Annotated[
        Prose, Field(section="printed", public=True, import_names="transcript,object transcript")
    ] = ""
    printing_notes: Annotated[
        Prose, Field(public_label="Printing", section="printed", public=True, translatable=True)
    ] = ""
    back_design: Annotated[
        Prose, Field(public_label="The backs", section="printed", public=True, translatable=True)
    ] = ""
    card_shape: Annotated[
        CardShape,
        Field(
            label="Shape of the cards",
            help="They are cut to it on every screen and in print.",
            section="printed",
            public=True,
            guessed=False,
        ),
    ] = ""
    context_note: Annotated[
        Prose,
        Field(
            label="A note for today",
            help="Anything that a visitor of today should know about its attitudes.",
            section="visitors",
            public=True,
            translatable=True,
        ),
    ] = ""
    subjects: Annotated[
        Lines,
        Field(
            item_label="Subject",
            section="visitors",
            public=True,
            vocabulary="subject",
            translatable=True,
            import_names="subject,keywords,tags,topics,content subject,subject titles,subject terms",
        ),
    ] = ()
    public_history: Annotated[
        Prose,
        Field(
            label="Public history",
            public_label="History",
            help="Who owned and used it. Keep donors’ details under Acquisition.",
            section="visitors",
            public=True,
            translatable=True,
            guessed=False,
        ),
    ] = ""
    credit_line: Annotated[
        Line,
        Field(public_label="Credit", section="credit", public=True, translatable=True, import_names="credit"),
    ] = ""
    rights: Annotated[
        Line,
        Field(
            help="Blank shows as “Not known”.",
            section="credit",
            public=True,
            translatable=True,
            import_names="rights statement,copyright,licence,license",
        ),
    ] = ""
    rights_uri: Annotated[
        RightsUri,
        Field(
            label="Rights statement or licence",
            section="credit",
            public=True,
            guessed=False,
        ),
    ] = ""
    rights_cover_pictures: Annotated[
        bool,
        Field(
            label="The statement covers the pictures too",
            help="Except stand-ins, and pictures with rights of their own.",
            section="credit",
            public=True,
            guessed=False,
        ),
    ] = False
    on_display: Annotated[
        Line,
        Field(
            help="Where visitors can see it. This is public.",
            section="visitors",
            public=True,
            translatable=True,
        ),
    ] = ""
    players: Annotated[
        Line, Field(section="game", public=True, translatable=True, import_names="number of players")
    ] = ""
    equipment: Annotated[Prose, Field(section="game", public=True, translatable=True)] = ""
    rules: Annotated[
        Prose, Field(help="As the source gives them.", section="game", public=True, translatable=True)
    ] = ""
    variations: Annotated[Prose, Field(section="game", public=True, translatable=True)] = ""
    rewards: Annotated[Line, Field(section="game", multiline=True, public=True, translatable=True)] = ""
    forfeits: Annotated[Line, Field(section="game", multiline=True, public=True, translatable=True)] = ""
    source_note: Annotated[
        Prose,
        Field(
            label="About this record",
            help="Where its facts come from.",
            section="credit",
            public=True,
            translatable=True,
        ),
    ] = ""
    published_references: Annotated[
        Lines,
        Field(
            label="References",
            item_label="Reference",
            help="Books, articles and catalogues that mention it.",
            section="credit",
            public=True,
            guessed=False,
        ),
    ] = ()
    # Not `public`, because it may name a draft. `catalogue.relations` gives the part that may be shown.
    related_objects: Annotated[
        Relations,
        Field(
            help="Each shows on both objects’ pages, while both are public.",
            searchable=False,
            affects_public=True,
            guessed=False,
        ),
    ] = ()
    # The names of the fields whose values are ours, not a source's.
    supplied: Annotated[Lines, Field(label="Supplied by us", public=True, auxiliary=True)] = ()

    location: Annotated[
        Line,
        Field(
            section="private",
            import_names="current location,location,physical location,storage location,"
            "permanent location,current location name,location default name,home location,normal location,"
            "object location location",
        ),
    ] = ""
    acquisition: Annotated[
        Prose, Field(section="private", import_names="acquisition details,provenance,provenance text")
    ] = ""
    condition_note: Annotated[Prose, Field(label="Condition", section="private", guessed=False)] = ""
    lender: Annotated[Line, Field(section="private", import_names="lent by")] = ""
    internal_notes: Annotated[Prose, Field(section="private", import_names="notes,note,comments,remarks")] = (
        ""
    )
    other_columns: Annotated[
        Columns,
        Field(
            label="Imported columns",
            help="Columns that had no field of their own. An admin can make one public in Settings.",
            section="private",
        ),
    ] = {}

    @property
    def places(self) -> tuple[str, ...]:
        return _join_values(self.place, self.other_places)

    @property
    def techniques(self) -> tuple[str, ...]:
        return _join_values(self.technique, self.other_techniques)
