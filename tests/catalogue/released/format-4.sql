-- A catalogue as format 4 wrote it. Never edit this file: later releases must open it whole.
CREATE TABLE "_sqlite_migrations" (
   "id" INTEGER PRIMARY KEY,
   "migration_set" TEXT,
   "name" TEXT,
   "applied_at" TEXT
);
INSERT INTO _sqlite_migrations VALUES (1, 'catalogue', 'create_records', '2026-12-25 10:16:29.826864+00:00');
INSERT INTO _sqlite_migrations VALUES (2, 'catalogue', 'create_history', '2026-12-25 10:16:29.843852+00:00');
INSERT INTO _sqlite_migrations VALUES (3, 'catalogue', 'create_search', '2026-12-25 10:16:29.845065+00:00');
INSERT INTO _sqlite_migrations VALUES (4, 'catalogue', 'add_picture_terms', '2026-12-25 10:16:29.872617+00:00');
INSERT INTO _sqlite_migrations VALUES (5, 'catalogue', 'create_people', '2026-12-25 10:16:29.873071+00:00');
INSERT INTO _sqlite_migrations VALUES (6, 'catalogue', 'create_settings', '2026-12-25 10:16:29.873433+00:00');
INSERT INTO _sqlite_migrations VALUES (7, 'catalogue', 'create_translations', '2026-12-25 10:16:29.873920+00:00');
INSERT INTO _sqlite_migrations VALUES (8, 'catalogue', 'index_words', '2026-12-25 10:16:29.896686+00:00');
INSERT INTO _sqlite_migrations VALUES (9, 'catalogue', 'index_facets', '2026-12-25 10:16:29.903929+00:00');
INSERT INTO _sqlite_migrations VALUES (10, 'catalogue', 'create_imports', '2026-12-25 10:16:29.904459+00:00');
INSERT INTO _sqlite_migrations VALUES (11, 'catalogue', 'add_other_columns_to_parts', '2026-12-25 10:16:29.905494+00:00');
INSERT INTO _sqlite_migrations VALUES (12, 'catalogue', 'create_harvest', '2026-12-25 10:16:29.906131+00:00');
INSERT INTO _sqlite_migrations VALUES (13, 'catalogue', 'watch_objects', '2026-12-25 10:16:29.906826+00:00');
INSERT INTO _sqlite_migrations VALUES (14, 'catalogue', 'watch_what_belongs_to_objects', '2026-12-25 10:16:29.932494+00:00');
INSERT INTO _sqlite_migrations VALUES (15, 'catalogue', 'watch_the_museum', '2026-12-25 10:16:29.935796+00:00');
INSERT INTO _sqlite_migrations VALUES (16, 'catalogue', 'create_stories', '2026-12-31 14:01:15.494652+00:00');
INSERT INTO _sqlite_migrations VALUES (17, 'catalogue', 'create_exhibitions', '2026-12-31 14:01:15.495533+00:00');
INSERT INTO _sqlite_migrations VALUES (18, 'catalogue', 'add_mixed_sizes', '2026-12-31 19:57:06.103297+00:00');
INSERT INTO _sqlite_migrations VALUES (19, 'catalogue', 'add_record_fields', '2026-12-31 19:57:06.165765+00:00');
INSERT INTO _sqlite_migrations VALUES (20, 'catalogue', 'index_other_places_and_techniques', '2026-12-31 19:57:06.170469+00:00');
INSERT INTO _sqlite_migrations VALUES (21, 'catalogue', 'create_makers_and_terms', '2026-12-31 19:57:06.171338+00:00');
INSERT INTO _sqlite_migrations VALUES (22, 'catalogue', 'add_rights_cover_pictures', '2026-12-31 19:57:06.183086+00:00');
INSERT INTO _sqlite_migrations VALUES (23, 'catalogue', 'add_maker_types', '2026-12-31 19:57:06.186265+00:00');
INSERT INTO _sqlite_migrations VALUES (24, 'catalogue', 'add_card_shape', '2026-12-31 19:57:06.193982+00:00');
CREATE TABLE objects (
  id INTEGER PRIMARY KEY,
  modified TEXT NOT NULL,
  deleted INTEGER NOT NULL DEFAULT 0,
  slug TEXT NOT NULL UNIQUE,
  number TEXT NOT NULL UNIQUE,
  number_order TEXT NOT NULL,
  number_is_temporary INTEGER NOT NULL DEFAULT 0,
  is_reconstruction INTEGER NOT NULL DEFAULT 0,
  status TEXT NOT NULL DEFAULT 'draft',
  title TEXT NOT NULL DEFAULT '',
  object_name TEXT NOT NULL DEFAULT '',
  place TEXT NOT NULL DEFAULT '',
  date TEXT NOT NULL DEFAULT '',
  technique TEXT NOT NULL DEFAULT '',
  dimensions TEXT NOT NULL DEFAULT '',
  description TEXT NOT NULL DEFAULT '',
  label TEXT NOT NULL DEFAULT '',
  inscriptions TEXT NOT NULL DEFAULT '',
  makers_mark TEXT NOT NULL DEFAULT '',
  imprint TEXT NOT NULL DEFAULT '',
  transcription TEXT NOT NULL DEFAULT '',
  printing_notes TEXT NOT NULL DEFAULT '',
  back_design TEXT NOT NULL DEFAULT '',
  context_note TEXT NOT NULL DEFAULT '',
  credit_line TEXT NOT NULL DEFAULT '',
  rights TEXT NOT NULL DEFAULT '',
  on_display TEXT NOT NULL DEFAULT '',
  players TEXT NOT NULL DEFAULT '',
  equipment TEXT NOT NULL DEFAULT '',
  rules TEXT NOT NULL DEFAULT '',
  variations TEXT NOT NULL DEFAULT '',
  rewards TEXT NOT NULL DEFAULT '',
  forfeits TEXT NOT NULL DEFAULT '',
  source_note TEXT NOT NULL DEFAULT '',
  makers TEXT NOT NULL DEFAULT '[]',
  materials TEXT NOT NULL DEFAULT '[]',
  other_titles TEXT NOT NULL DEFAULT '[]',
  subjects TEXT NOT NULL DEFAULT '[]',
  supplied TEXT NOT NULL DEFAULT '[]',
  earliest_year INTEGER,
  latest_year INTEGER,
  location TEXT NOT NULL DEFAULT '',
  acquisition TEXT NOT NULL DEFAULT '',
  lender TEXT NOT NULL DEFAULT '',
  internal_notes TEXT NOT NULL DEFAULT '',
  other_columns TEXT NOT NULL DEFAULT '{}'
, alternative_titles TEXT NOT NULL DEFAULT '[]', other_numbers TEXT NOT NULL DEFAULT '[]', other_places TEXT NOT NULL DEFAULT '[]', other_techniques TEXT NOT NULL DEFAULT '[]', measured_values TEXT NOT NULL DEFAULT '[]', published_references TEXT NOT NULL DEFAULT '[]', related_objects TEXT NOT NULL DEFAULT '[]', public_history TEXT NOT NULL DEFAULT '', condition_note TEXT NOT NULL DEFAULT '', rights_uri TEXT NOT NULL DEFAULT '', rights_cover_pictures INTEGER NOT NULL DEFAULT 0, card_shape TEXT NOT NULL DEFAULT '');
INSERT INTO objects VALUES (1, '2026-12-25T10:16:29.948+00:00', 0, '001-1998', '001.1998', '0011.0041998', 1, 1, 'public', 'Ünique title', 'object_name', 'place', 'date', 'technique', 'dimensions', 'description', 'label', 'inscriptions', 'makers_mark', 'imprint', 'transcription', 'printing_notes', 'back_design', 'context_note', 'credit_line', 'rights', 'on_display', 'players', 'equipment', 'rules', 'variations', 'rewards', 'forfeits', 'source_note', '[{"name": "name", "role": "role", "address": "address"}]', '["materials"]', '["other_titles"]', '["subjects"]', '["title"]', 1930, 1939, 'location', 'acquisition', 'lender', 'internal_notes', '{"other_columns": "value"}', '[]', '[]', '[]', '[]', '[]', '[]', '[]', '', '', '', 0, '');
INSERT INTO objects VALUES (2, '2026-12-31T19:57:06.269+00:00', 0, '002-1998', '002.1998', '0012.0041998', 0, 0, 'public', 'title', '', '', '', '', '', '', '', '', '', '', '', '', '', '', '', '', '', '', '', '', '', '', '', '', '[{"name": "a maker", "role": "", "address": ""}]', '[]', '[]', '[]', '[]', NULL, NULL, '', '', '', '', '{}', '["alternative_titles"]', '["other_numbers"]', '["other_places"]', '["other_techniques"]', '[{"what": "height", "value": 9.5, "unit": "cm", "part": "part"}]', '["published_references"]', '[{"kind": "same_series", "object_id": 1}]', 'public_history', 'condition_note', 'http://rightsstatements.org/vocab/InC/1.0/', 1, 'oval');
CREATE TABLE parts (
  id INTEGER PRIMARY KEY,
  modified TEXT NOT NULL,
  deleted INTEGER NOT NULL DEFAULT 0,
  object_id INTEGER NOT NULL REFERENCES objects,
  slug TEXT NOT NULL,
  kind TEXT NOT NULL DEFAULT 'card',
  position INTEGER NOT NULL DEFAULT 0,
  title TEXT NOT NULL DEFAULT '',
  description TEXT NOT NULL DEFAULT '',
  inscriptions TEXT NOT NULL DEFAULT '',
  dimensions TEXT NOT NULL DEFAULT '',
  state_note TEXT NOT NULL DEFAULT '',
  state TEXT NOT NULL DEFAULT 'present',
  traits TEXT NOT NULL DEFAULT '{}',
  supplied TEXT NOT NULL DEFAULT '[]', other_columns TEXT NOT NULL DEFAULT '{}',
  UNIQUE (object_id, slug)
);
INSERT INTO parts VALUES (1, '2026-12-25T10:16:29.948+00:00', 0, 1, 'unique-title', 'box', 2, 'Ünique title', 'description', 'inscriptions', 'dimensions', 'state_note', 'damaged', '{"traits": "value"}', '["title"]', '{"column": "value"}');
CREATE TABLE originals (
  id INTEGER PRIMARY KEY,
  modified TEXT NOT NULL,
  deleted INTEGER NOT NULL DEFAULT 0,
  sha256 TEXT NOT NULL UNIQUE,
  file_name TEXT NOT NULL DEFAULT '',
  media_type TEXT NOT NULL DEFAULT '',
  size INTEGER NOT NULL DEFAULT 0
);
INSERT INTO originals VALUES (1, '2026-12-25T10:16:29.948+00:00', 0, 'abababababababababababababababababababababababababababababababab', 'a.tif', 'image/tiff', 3);
CREATE TABLE scans (
  id INTEGER PRIMARY KEY,
  modified TEXT NOT NULL,
  deleted INTEGER NOT NULL DEFAULT 0,
  original_id INTEGER NOT NULL REFERENCES originals,
  page INTEGER NOT NULL DEFAULT 0,
  rotation INTEGER NOT NULL DEFAULT 0,
  corners TEXT,
  width INTEGER NOT NULL,
  height INTEGER NOT NULL,
  alt_text TEXT NOT NULL DEFAULT '',
  credit TEXT NOT NULL DEFAULT '',
  rights TEXT NOT NULL DEFAULT '',
  on_kiosk INTEGER NOT NULL DEFAULT 1,
  on_web INTEGER NOT NULL DEFAULT 1,
  downloadable INTEGER NOT NULL DEFAULT 0,
  stand_in INTEGER NOT NULL DEFAULT 0
, object_id INTEGER REFERENCES objects, file_name TEXT NOT NULL DEFAULT '', largest_side INTEGER, shown_until TEXT NOT NULL DEFAULT '', withheld INTEGER NOT NULL DEFAULT 0, withheld_reason TEXT NOT NULL DEFAULT '');
INSERT INTO scans VALUES (1, '2026-12-25T10:16:29.948+00:00', 0, 1, 2, 90, '[[0.0, 0.0], [9.5, 0.0], [9.5, 9.0], [0.0, 9.0]]', 9, 10, 'alt_text', 'credit', 'rights', 0, 0, 1, 1, 1, 'b.tif', 800, '2030-01-31', 1, 'withheld_reason');
CREATE TABLE placements (
  id INTEGER PRIMARY KEY,
  modified TEXT NOT NULL,
  deleted INTEGER NOT NULL DEFAULT 0,
  scan_id INTEGER NOT NULL REFERENCES scans,
  object_id INTEGER NOT NULL REFERENCES objects,
  part_id INTEGER REFERENCES parts,
  view TEXT NOT NULL DEFAULT 'front',
  position INTEGER NOT NULL DEFAULT 0
);
INSERT INTO placements VALUES (1, '2026-12-25T10:16:29.948+00:00', 0, 1, 1, 1, 'inside', 2);
CREATE TABLE games (
  id INTEGER PRIMARY KEY,
  modified TEXT NOT NULL,
  deleted INTEGER NOT NULL DEFAULT 0,
  slug TEXT NOT NULL UNIQUE,
  object_id INTEGER NOT NULL REFERENCES objects,
  status TEXT NOT NULL DEFAULT 'draft',
  rule_set TEXT NOT NULL,
  match_traits TEXT NOT NULL DEFAULT '[]',
  left_out TEXT NOT NULL DEFAULT '[]',
  cover TEXT NOT NULL DEFAULT '[]',
  back_of INTEGER REFERENCES parts,
  position INTEGER NOT NULL DEFAULT 0,
  featured INTEGER NOT NULL DEFAULT 0,
  counters INTEGER NOT NULL DEFAULT 0,
  stake INTEGER NOT NULL DEFAULT 0,
  title TEXT NOT NULL DEFAULT '',
  tagline TEXT NOT NULL DEFAULT '',
  odd_card_name TEXT NOT NULL DEFAULT '',
  rules TEXT NOT NULL DEFAULT '',
  rulings TEXT NOT NULL DEFAULT '',
  context_note TEXT NOT NULL DEFAULT '',
  colour TEXT NOT NULL DEFAULT '#1D5545'
, on_kiosk INTEGER NOT NULL DEFAULT 1, mixed_sizes INTEGER NOT NULL DEFAULT 0);
INSERT INTO games VALUES (1, '2026-12-25T10:16:29.948+00:00', 0, 'game', 1, 'public', 'old-maid', '["a"]', '[1]', '[1]', 1, 2, 1, 2, 2, 'Game', 'tagline', 'odd_card_name', 'rules', 'rulings', 'context_note', '#112233', 0, 0);
INSERT INTO games VALUES (2, '2026-12-31T19:57:06.269+00:00', 0, 'mixed', 2, 'draft', 'happy-families', '["family"]', '[]', '[]', NULL, 0, 0, 0, 0, 'mixed', '', '', '', '', '', '#1D5545', 1, 1);
CREATE TABLE batches (id INTEGER PRIMARY KEY, author TEXT NOT NULL, time TEXT NOT NULL);
INSERT INTO batches VALUES (1, 'A curator', '2026-12-25T10:16:29.948+00:00');
INSERT INTO batches VALUES (2, 'Head Curator', '2026-12-31T14:01:15.515+00:00');
INSERT INTO batches VALUES (3, 'Head Curator', '2026-12-31T19:57:06.269+00:00');
CREATE TABLE revisions (
          id INTEGER PRIMARY KEY,
          batch_id INTEGER NOT NULL REFERENCES batches,
          record_table TEXT NOT NULL,
          record_id INTEGER NOT NULL,
          before TEXT,
          after TEXT NOT NULL
        );
INSERT INTO revisions VALUES (1, 1, 'objects', 1, NULL, '{"deleted": false, "slug": "001-1998", "number": "001.1998", "number_is_temporary": true, "is_reconstruction": true, "status": "public", "title": "Ünique title", "object_name": "object_name", "makers": [{"name": "name", "role": "role", "address": "address"}], "place": "place", "date": "date", "earliest_year": 1930, "latest_year": 1939, "materials": ["materials"], "technique": "technique", "dimensions": "dimensions", "description": "description", "label": "label", "inscriptions": "inscriptions", "makers_mark": "makers_mark", "imprint": "imprint", "other_titles": ["other_titles"], "transcription": "transcription", "printing_notes": "printing_notes", "back_design": "back_design", "context_note": "context_note", "subjects": ["subjects"], "credit_line": "credit_line", "rights": "rights", "on_display": "on_display", "players": "players", "equipment": "equipment", "rules": "rules", "variations": "variations", "rewards": "rewards", "forfeits": "forfeits", "source_note": "source_note", "supplied": ["title"], "location": "location", "acquisition": "acquisition", "lender": "lender", "internal_notes": "internal_notes", "other_columns": {"other_columns": "value"}}');
INSERT INTO revisions VALUES (2, 1, 'parts', 1, NULL, '{"deleted": false, "object_id": 1, "slug": "unique-title", "kind": "box", "title": "Ünique title", "position": 2, "description": "description", "inscriptions": "inscriptions", "dimensions": "dimensions", "state": "damaged", "state_note": "state_note", "traits": {"traits": "value"}, "supplied": ["title"], "other_columns": {"column": "value"}}');
INSERT INTO revisions VALUES (3, 1, 'originals', 1, NULL, '{"deleted": false, "sha256": "abababababababababababababababababababababababababababababababab", "file_name": "a.tif", "media_type": "image/tiff", "size": 3}');
INSERT INTO revisions VALUES (4, 1, 'scans', 1, NULL, '{"deleted": false, "original_id": 1, "object_id": 1, "file_name": "b.tif", "page": 2, "corners": [[0.0, 0.0], [9.5, 0.0], [9.5, 9.0], [0.0, 9.0]], "rotation": 90, "width": 9, "height": 10, "alt_text": "alt_text", "credit": "credit", "rights": "rights", "on_kiosk": false, "on_web": false, "downloadable": true, "stand_in": true, "largest_side": 800, "shown_until": "2030-01-31", "withheld": true, "withheld_reason": "withheld_reason"}');
INSERT INTO revisions VALUES (5, 1, 'placements', 1, NULL, '{"deleted": false, "scan_id": 1, "object_id": 1, "part_id": 1, "view": "inside", "position": 2}');
INSERT INTO revisions VALUES (6, 1, 'games', 1, NULL, '{"deleted": false, "slug": "game", "object_id": 1, "status": "public", "position": 2, "featured": true, "on_kiosk": false, "rule_set": "old-maid", "match_traits": ["a"], "left_out": [1], "back_of": 1, "counters": 2, "stake": 2, "title": "Game", "tagline": "tagline", "odd_card_name": "odd_card_name", "rules": "rules", "rulings": "rulings", "context_note": "context_note", "cover": [1], "colour": "#112233"}');
INSERT INTO revisions VALUES (7, 1, 'translations', 1, NULL, '{"deleted": false, "object_id": 1, "record_table": "objects", "record_id": 1, "field": "title", "language": "fr", "text": "Titre", "english": "Ünique title", "by_model": true}');
INSERT INTO revisions VALUES (8, 1, 'settings', 1, NULL, '{"deleted": false, "topic": "museum", "choices": {"name": "name", "logo": "abababababababababababababababababababababababababababababababab", "rights_contact": "rights_contact", "email": "rights@example.org", "public_columns": ["column"]}}');
INSERT INTO revisions VALUES (9, 2, 'stories', 1, NULL, '{"deleted": false, "slug": "story", "status": "public", "title": "Story", "summary": "summary", "cover": [1], "object_ids": [1], "sources": "sources"}');
INSERT INTO revisions VALUES (10, 2, 'steps', 1, NULL, '{"deleted": false, "story_id": 1, "position": 1, "kind": "find", "title": "Step", "text": "*text*", "details": [{"object_id": 1, "part_id": 1, "view": "back", "index": 1, "region": [0.1, 0.2, 0.3, 0.4], "chosen_on": "0123456789abcdef"}], "hint": "hint", "answer": "answer"}');
INSERT INTO revisions VALUES (11, 2, 'facts', 1, NULL, '{"deleted": false, "object_id": 1, "status": "public", "part_id": 1, "trait": "a", "value": "value", "text": "text"}');
INSERT INTO revisions VALUES (12, 2, 'exhibitions', 1, NULL, '{"deleted": false, "slug": "exhibition", "status": "public", "first_day": "2020-01-01", "last_day": "2999-12-31", "title": "Exhibition", "subtitle": "subtitle", "introduction": "introduction", "touch_to_start": "touch_to_start", "cover": [1], "theme": "gallery", "typeface": "book", "main_colour": "#112233", "accent_colour": "#DDAA33", "background_colour": "#FAFAFA", "logo": "abababababababababababababababababababababababababababababababab"}');
INSERT INTO revisions VALUES (13, 2, 'entries', 1, NULL, '{"deleted": false, "exhibition_id": 1, "position": 0, "featured": true, "game_id": 1, "story_id": null, "object_id": null}');
INSERT INTO revisions VALUES (14, 2, 'entries', 2, NULL, '{"deleted": false, "exhibition_id": 1, "position": 1, "featured": true, "game_id": null, "story_id": 1, "object_id": null}');
INSERT INTO revisions VALUES (15, 2, 'entries', 3, NULL, '{"deleted": false, "exhibition_id": 1, "position": 2, "featured": true, "game_id": null, "story_id": null, "object_id": 1}');
INSERT INTO revisions VALUES (16, 2, 'pages', 1, NULL, '{"deleted": false, "exhibition_id": 1, "slug": "page", "status": "public", "position": 1, "title": "Page", "text": "text"}');
INSERT INTO revisions VALUES (17, 2, 'attachments', 1, NULL, '{"deleted": false, "exhibition_id": 1, "page_id": 1, "original_id": 1, "slug": "attachment", "position": 1, "title": "Attachment"}');
INSERT INTO revisions VALUES (18, 2, 'screens', 1, NULL, '{"deleted": false, "title": "Screen", "key": "0123456789abcdef01234567", "exhibition_id": 1, "opening_hours": ["10:00-17:00", "10:00-17:00", "10:00-17:00", "10:00-17:00", "10:00-17:00", "10:00-17:00", ""]}');
INSERT INTO revisions VALUES (19, 2, 'translations', 2, NULL, '{"deleted": false, "object_id": null, "record_table": "steps", "record_id": 1, "field": "title", "language": "fr", "text": "Étape", "english": "Step", "by_model": false}');
INSERT INTO revisions VALUES (20, 2, 'settings', 2, NULL, '{"deleted": false, "topic": "exhibitions", "choices": {"default_id": 1, "time_zone": "Europe/London"}}');
INSERT INTO revisions VALUES (21, 3, 'makers', 2, NULL, '{"deleted": false, "slug": "a-maker", "name": "a maker", "maker_type": "group", "dates": "dates", "place": "place", "note": "note", "other_names": ["other_names"], "wikidata": "Q1", "ulan": "500000001", "not_same_as": ["name"]}');
INSERT INTO revisions VALUES (22, 3, 'terms', 6, NULL, '{"deleted": false, "vocabulary": "place", "name": "other_places", "note": "note", "other_names": ["other_names"], "aat": "300000001", "not_same_as": ["place"]}');
INSERT INTO revisions VALUES (23, 3, 'objects', 2, NULL, '{"deleted": false, "slug": "002-1998", "number": "002.1998", "number_is_temporary": false, "is_reconstruction": false, "status": "public", "title": "title", "alternative_titles": ["alternative_titles"], "other_numbers": ["other_numbers"], "object_name": "", "makers": [{"name": "a maker", "role": "", "address": ""}], "place": "", "other_places": ["other_places"], "date": "", "earliest_year": null, "latest_year": null, "materials": [], "technique": "", "other_techniques": ["other_techniques"], "dimensions": "", "measured_values": [{"what": "height", "value": 9.5, "unit": "cm", "part": "part"}], "description": "", "label": "", "inscriptions": "", "makers_mark": "", "imprint": "", "other_titles": [], "transcription": "", "printing_notes": "", "back_design": "", "card_shape": "oval", "context_note": "", "subjects": [], "public_history": "public_history", "credit_line": "", "rights": "", "rights_uri": "http://rightsstatements.org/vocab/InC/1.0/", "rights_cover_pictures": true, "on_display": "", "players": "", "equipment": "", "rules": "", "variations": "", "rewards": "", "forfeits": "", "source_note": "", "published_references": ["published_references"], "related_objects": [{"kind": "same_series", "object_id": 1}], "supplied": [], "location": "", "acquisition": "", "condition_note": "condition_note", "lender": "", "internal_notes": "", "other_columns": {}}');
INSERT INTO revisions VALUES (24, 3, 'games', 2, NULL, '{"deleted": false, "slug": "mixed", "object_id": 2, "status": "draft", "position": 0, "featured": false, "on_kiosk": true, "rule_set": "happy-families", "match_traits": ["family"], "mixed_sizes": true, "left_out": [], "back_of": null, "counters": 0, "stake": 0, "title": "mixed", "tagline": "", "odd_card_name": "", "rules": "", "rulings": "", "context_note": "", "cover": [], "colour": "#1D5545"}');
CREATE TABLE starting_records (
          key TEXT PRIMARY KEY,
          record_id INTEGER NOT NULL,
          given TEXT NOT NULL
        );
INSERT INTO starting_records VALUES ('objects/example', 1, '{"deleted": false, "number": "001.1998", "number_is_temporary": true, "is_reconstruction": true, "status": "public", "title": "Ünique title", "object_name": "object_name", "makers": [{"name": "name", "role": "role", "address": "address"}], "place": "place", "date": "date", "earliest_year": 1930, "latest_year": 1939, "materials": ["materials"], "technique": "technique", "dimensions": "dimensions", "description": "description", "label": "label", "inscriptions": "inscriptions", "makers_mark": "makers_mark", "imprint": "imprint", "other_titles": ["other_titles"], "transcription": "transcription", "printing_notes": "printing_notes", "back_design": "back_design", "context_note": "context_note", "subjects": ["subjects"], "credit_line": "credit_line", "rights": "rights", "on_display": "on_display", "players": "players", "equipment": "equipment", "rules": "rules", "variations": "variations", "rewards": "rewards", "forfeits": "forfeits", "source_note": "source_note", "supplied": ["title"], "location": "location", "acquisition": "acquisition", "lender": "lender", "internal_notes": "internal_notes", "other_columns": {"other_columns": "value"}}');
CREATE TABLE people (
          id INTEGER PRIMARY KEY,
          name TEXT NOT NULL,
          name_key TEXT NOT NULL UNIQUE,
          role TEXT NOT NULL,
          password_hash TEXT NOT NULL DEFAULT '',
          removed INTEGER NOT NULL DEFAULT 0
        );
INSERT INTO people VALUES (1, 'Head Curator', 'head curator', 'admin', '$argon2id$v=19$m=65536,t=3,p=4$MDrFVfO6h/oxHEzrwi//Tw$cTPs2WyuAfTxcFnVlCUfiPqTx5VLA/asDM4gzLUcjVs', 0);
CREATE TABLE settings (id INTEGER PRIMARY KEY, modified TEXT NOT NULL, deleted INTEGER NOT NULL DEFAULT 0, topic TEXT NOT NULL UNIQUE, choices TEXT NOT NULL);
INSERT INTO settings VALUES (1, '2026-12-25T10:16:29.948+00:00', 0, 'museum', '{"name": "name", "logo": "abababababababababababababababababababababababababababababababab", "rights_contact": "rights_contact", "email": "rights@example.org", "public_columns": ["column"]}');
INSERT INTO settings VALUES (2, '2026-12-31T14:01:15.515+00:00', 0, 'exhibitions', '{"default_id": 1, "time_zone": "Europe/London"}');
CREATE TABLE translations (
          id INTEGER PRIMARY KEY, modified TEXT NOT NULL, deleted INTEGER NOT NULL DEFAULT 0,
          object_id INTEGER REFERENCES objects,
          record_table TEXT NOT NULL,
          record_id INTEGER NOT NULL,
          field TEXT NOT NULL,
          language TEXT NOT NULL,
          text TEXT NOT NULL,
          english TEXT NOT NULL,
          by_model INTEGER NOT NULL DEFAULT 0,
          UNIQUE (record_table, record_id, language, field)
        );
INSERT INTO translations VALUES (1, '2026-12-25T10:16:29.948+00:00', 0, 1, 'objects', 1, 'title', 'fr', 'Titre', 'Ünique title', 1);
INSERT INTO translations VALUES (2, '2026-12-31T14:01:15.515+00:00', 0, NULL, 'steps', 1, 'title', 'fr', 'Étape', 'Step', 0);
CREATE TABLE search_changes (id INTEGER PRIMARY KEY, token INTEGER NOT NULL);
INSERT INTO search_changes VALUES (0, 0);
INSERT INTO search_changes VALUES (1, -498594998653977262);
INSERT INTO search_changes VALUES (2, -6949756227404791563);
CREATE TABLE search_values (
          id INTEGER PRIMARY KEY,
          field TEXT NOT NULL,
          stored TEXT NOT NULL,
          UNIQUE (field, stored)
        );
INSERT INTO search_values VALUES (1, 'object_name', 'object_name');
INSERT INTO search_values VALUES (2, 'makers', '[{"name": "name", "role": "role", "address": "address"}]');
INSERT INTO search_values VALUES (3, 'materials', '["materials"]');
INSERT INTO search_values VALUES (4, 'technique', '["technique"]');
INSERT INTO search_values VALUES (5, 'place', '["place"]');
INSERT INTO search_values VALUES (6, 'subjects', '["subjects"]');
INSERT INTO search_values VALUES (7, 'years', '1930 1939');
INSERT INTO search_values VALUES (8, 'object_name', '');
INSERT INTO search_values VALUES (9, 'makers', '[{"name": "a maker", "role": "", "address": ""}]');
INSERT INTO search_values VALUES (10, 'materials', '[]');
INSERT INTO search_values VALUES (11, 'technique', '["","other_techniques"]');
INSERT INTO search_values VALUES (12, 'place', '["","other_places"]');
INSERT INTO search_values VALUES (13, 'subjects', '[]');
INSERT INTO search_values VALUES (14, 'years', ' ');
CREATE TABLE search_entries (id INTEGER PRIMARY KEY, change INTEGER NOT NULL, state INTEGER NOT NULL, title_length INTEGER NOT NULL, object_name INTEGER NOT NULL, makers INTEGER NOT NULL, materials INTEGER NOT NULL, technique INTEGER NOT NULL, place INTEGER NOT NULL, subjects INTEGER NOT NULL, years INTEGER NOT NULL);
INSERT INTO search_entries VALUES (1, 1, 2, 12, 1, 2, 3, 4, 5, 6, 7);
INSERT INTO search_entries VALUES (2, 2, 2, 5, 8, 9, 10, 11, 12, 13, 14);
CREATE TABLE imports (
          id INTEGER PRIMARY KEY,
          batch_id INTEGER NOT NULL UNIQUE REFERENCES batches,
          first_revision INTEGER NOT NULL,
          last_revision INTEGER NOT NULL,
          file_name TEXT NOT NULL,
          pack_id INTEGER REFERENCES objects,
          counts TEXT NOT NULL,
          other_columns TEXT NOT NULL,
          undo_batch_id INTEGER REFERENCES batches,
          kept TEXT NOT NULL DEFAULT '[]',
          rows_to_fix BLOB
        );
INSERT INTO imports VALUES (1, 1, 1, 1, 'objects.csv', NULL, '{"added": 1}', '["column"]', NULL, '[]', NULL);
CREATE TABLE harvest (
          object_id INTEGER PRIMARY KEY REFERENCES objects,
          changed TEXT NOT NULL,
          withdrawn INTEGER NOT NULL,
          is_reconstruction INTEGER NOT NULL
        );
INSERT INTO harvest VALUES (1, '2026-12-31T19:57:06Z', 0, 1);
INSERT INTO harvest VALUES (2, '2026-12-31T19:57:06Z', 0, 0);
CREATE TABLE stories (
  id INTEGER PRIMARY KEY,
  modified TEXT NOT NULL,
  deleted INTEGER NOT NULL DEFAULT 0,
  slug TEXT NOT NULL UNIQUE,
  status TEXT NOT NULL DEFAULT 'draft',
  title TEXT NOT NULL DEFAULT '',
  summary TEXT NOT NULL DEFAULT '',
  sources TEXT NOT NULL DEFAULT '',
  cover TEXT NOT NULL DEFAULT '[]',
  object_ids TEXT NOT NULL DEFAULT '[]'
);
INSERT INTO stories VALUES (1, '2026-12-31T14:01:15.515+00:00', 0, 'story', 'public', 'Story', 'summary', 'sources', '[1]', '[1]');
CREATE TABLE steps (
  id INTEGER PRIMARY KEY,
  modified TEXT NOT NULL,
  deleted INTEGER NOT NULL DEFAULT 0,
  story_id INTEGER NOT NULL REFERENCES stories,
  position INTEGER NOT NULL DEFAULT 0,
  kind TEXT NOT NULL DEFAULT 'look',
  title TEXT NOT NULL DEFAULT '',
  text TEXT NOT NULL DEFAULT '',
  hint TEXT NOT NULL DEFAULT '',
  answer TEXT NOT NULL DEFAULT '',
  details TEXT NOT NULL DEFAULT '[]'
);
INSERT INTO steps VALUES (1, '2026-12-31T14:01:15.515+00:00', 0, 1, 1, 'find', 'Step', '*text*', 'hint', 'answer', '[{"object_id": 1, "part_id": 1, "view": "back", "index": 1, "region": [0.1, 0.2, 0.3, 0.4], "chosen_on": "0123456789abcdef"}]');
CREATE TABLE facts (
  id INTEGER PRIMARY KEY,
  modified TEXT NOT NULL,
  deleted INTEGER NOT NULL DEFAULT 0,
  object_id INTEGER NOT NULL REFERENCES objects,
  status TEXT NOT NULL DEFAULT 'draft',
  part_id INTEGER REFERENCES parts,
  trait TEXT NOT NULL DEFAULT '',
  value TEXT NOT NULL DEFAULT '',
  text TEXT NOT NULL DEFAULT ''
);
INSERT INTO facts VALUES (1, '2026-12-31T14:01:15.515+00:00', 0, 1, 'public', 1, 'a', 'value', 'text');
CREATE TABLE exhibitions (
  id INTEGER PRIMARY KEY,
  modified TEXT NOT NULL,
  deleted INTEGER NOT NULL DEFAULT 0,
  slug TEXT NOT NULL UNIQUE,
  status TEXT NOT NULL DEFAULT 'draft',
  first_day TEXT NOT NULL DEFAULT '',
  last_day TEXT NOT NULL DEFAULT '',
  title TEXT NOT NULL DEFAULT '',
  subtitle TEXT NOT NULL DEFAULT '',
  introduction TEXT NOT NULL DEFAULT '',
  touch_to_start TEXT NOT NULL DEFAULT '',
  cover TEXT NOT NULL DEFAULT '[]',
  theme TEXT NOT NULL DEFAULT 'fairground',
  typeface TEXT NOT NULL DEFAULT '',
  main_colour TEXT NOT NULL DEFAULT '',
  accent_colour TEXT NOT NULL DEFAULT '',
  background_colour TEXT NOT NULL DEFAULT '',
  logo TEXT NOT NULL DEFAULT ''
);
INSERT INTO exhibitions VALUES (1, '2026-12-31T14:01:15.515+00:00', 0, 'exhibition', 'public', '2020-01-01', '2999-12-31', 'Exhibition', 'subtitle', 'introduction', 'touch_to_start', '[1]', 'gallery', 'book', '#112233', '#DDAA33', '#FAFAFA', 'abababababababababababababababababababababababababababababababab');
CREATE TABLE entries (
  id INTEGER PRIMARY KEY,
  modified TEXT NOT NULL,
  deleted INTEGER NOT NULL DEFAULT 0,
  exhibition_id INTEGER NOT NULL REFERENCES exhibitions,
  position INTEGER NOT NULL DEFAULT 0,
  featured INTEGER NOT NULL DEFAULT 0,
  game_id INTEGER REFERENCES games,
  story_id INTEGER REFERENCES stories,
  object_id INTEGER REFERENCES objects
);
INSERT INTO entries VALUES (1, '2026-12-31T14:01:15.515+00:00', 0, 1, 0, 1, 1, NULL, NULL);
INSERT INTO entries VALUES (2, '2026-12-31T14:01:15.515+00:00', 0, 1, 1, 1, NULL, 1, NULL);
INSERT INTO entries VALUES (3, '2026-12-31T14:01:15.515+00:00', 0, 1, 2, 1, NULL, NULL, 1);
CREATE TABLE pages (
  id INTEGER PRIMARY KEY,
  modified TEXT NOT NULL,
  deleted INTEGER NOT NULL DEFAULT 0,
  exhibition_id INTEGER NOT NULL REFERENCES exhibitions,
  status TEXT NOT NULL DEFAULT 'draft',
  position INTEGER NOT NULL DEFAULT 0,
  slug TEXT NOT NULL DEFAULT '',
  title TEXT NOT NULL DEFAULT '',
  text TEXT NOT NULL DEFAULT '',
  UNIQUE (exhibition_id, slug)
);
INSERT INTO pages VALUES (1, '2026-12-31T14:01:15.515+00:00', 0, 1, 'public', 1, 'page', 'Page', 'text');
CREATE TABLE attachments (
  id INTEGER PRIMARY KEY,
  modified TEXT NOT NULL,
  deleted INTEGER NOT NULL DEFAULT 0,
  exhibition_id INTEGER NOT NULL REFERENCES exhibitions,
  page_id INTEGER NOT NULL REFERENCES pages,
  original_id INTEGER NOT NULL REFERENCES originals,
  position INTEGER NOT NULL DEFAULT 0,
  slug TEXT NOT NULL DEFAULT '',
  title TEXT NOT NULL DEFAULT '',
  UNIQUE (exhibition_id, slug)
);
INSERT INTO attachments VALUES (1, '2026-12-31T14:01:15.515+00:00', 0, 1, 1, 1, 1, 'attachment', 'Attachment');
CREATE TABLE screens (
  id INTEGER PRIMARY KEY,
  modified TEXT NOT NULL,
  deleted INTEGER NOT NULL DEFAULT 0,
  title TEXT NOT NULL DEFAULT '',
  key TEXT NOT NULL UNIQUE,
  exhibition_id INTEGER REFERENCES exhibitions,
  opening_hours TEXT NOT NULL DEFAULT '[]'
);
INSERT INTO screens VALUES (1, '2026-12-31T14:01:15.515+00:00', 0, 'Screen', '0123456789abcdef01234567', 1, '["10:00-17:00", "10:00-17:00", "10:00-17:00", "10:00-17:00", "10:00-17:00", "10:00-17:00", ""]');
CREATE TABLE makers (id INTEGER PRIMARY KEY,
  modified TEXT NOT NULL,
  deleted INTEGER NOT NULL DEFAULT 0,
  name TEXT NOT NULL,
  note TEXT NOT NULL DEFAULT '',
  other_names TEXT NOT NULL DEFAULT '[]',
  not_same_as TEXT NOT NULL DEFAULT '[]', slug TEXT NOT NULL UNIQUE, dates TEXT NOT NULL DEFAULT '', place TEXT NOT NULL DEFAULT '', wikidata TEXT NOT NULL DEFAULT '', ulan TEXT NOT NULL DEFAULT '', maker_type TEXT NOT NULL DEFAULT '');
INSERT INTO makers VALUES (1, '2026-12-31T19:57:06.258+00:00', 0, 'name', '', '[]', '[]', 'name', '', '', '', '', '');
INSERT INTO makers VALUES (2, '2026-12-31T19:57:06.269+00:00', 0, 'a maker', 'note', '["other_names"]', '["name"]', 'a-maker', 'dates', 'place', 'Q1', '500000001', 'group');
CREATE TABLE terms (id INTEGER PRIMARY KEY,
  modified TEXT NOT NULL,
  deleted INTEGER NOT NULL DEFAULT 0,
  name TEXT NOT NULL,
  note TEXT NOT NULL DEFAULT '',
  other_names TEXT NOT NULL DEFAULT '[]',
  not_same_as TEXT NOT NULL DEFAULT '[]', vocabulary TEXT NOT NULL, aat TEXT NOT NULL DEFAULT '');
INSERT INTO terms VALUES (1, '2026-12-31T19:57:06.258+00:00', 0, 'object_name', '', '[]', '[]', 'object_name', '');
INSERT INTO terms VALUES (2, '2026-12-31T19:57:06.258+00:00', 0, 'place', '', '[]', '[]', 'place', '');
INSERT INTO terms VALUES (3, '2026-12-31T19:57:06.258+00:00', 0, 'materials', '', '[]', '[]', 'material', '');
INSERT INTO terms VALUES (4, '2026-12-31T19:57:06.258+00:00', 0, 'technique', '', '[]', '[]', 'technique', '');
INSERT INTO terms VALUES (5, '2026-12-31T19:57:06.258+00:00', 0, 'subjects', '', '[]', '[]', 'subject', '');
INSERT INTO terms VALUES (6, '2026-12-31T19:57:06.269+00:00', 0, 'other_places', 'note', '["other_names"]', '["place"]', 'place', '300000001');
INSERT INTO terms VALUES (7, '2026-12-31T19:57:06.308+00:00', 0, 'other_techniques', '', '[]', '[]', 'technique', '');
CREATE VIRTUAL TABLE heading_words USING fts5(number, title, columnsize=0, prefix=1, tokenize='unicode61 remove_diacritics 2');
INSERT INTO heading_words (rowid, number, title) VALUES (1, '001.1998', 'unique title');
INSERT INTO heading_words (rowid, number, title) VALUES (2, '002.1998', 'title');
CREATE VIRTUAL TABLE heading_vocabulary USING fts5vocab(heading_words, row);
CREATE VIRTUAL TABLE part_words USING fts5(title, text, columnsize=0, tokenize='unicode61 remove_diacritics 2');
INSERT INTO part_words (rowid, title, text) VALUES (1, 'unique title', 'description inscriptions state_note value');
CREATE VIRTUAL TABLE part_vocabulary USING fts5vocab(part_words, row);
CREATE VIRTUAL TABLE game_words USING fts5(title, columnsize=0, tokenize='unicode61 remove_diacritics 2');
INSERT INTO game_words (rowid, title) VALUES (1, 'game');
INSERT INTO game_words (rowid, title) VALUES (2, 'mixed');
CREATE VIRTUAL TABLE game_vocabulary USING fts5vocab(game_words, row);
CREATE VIRTUAL TABLE translation_words USING fts5(text, columnsize=0, tokenize='unicode61 remove_diacritics 2');
INSERT INTO translation_words (rowid, text) VALUES (1, 'titre');
CREATE VIRTUAL TABLE translation_vocabulary USING fts5vocab(translation_words, row);
CREATE VIRTUAL TABLE detail_words USING fts5(text, prefix=1, tokenize='unicode61 remove_diacritics 2');
INSERT INTO detail_words (rowid, text) VALUES (1, 'object_name place date technique dimensions description label inscriptions makers_mark imprint transcription printing_notes back_design context_note  credit_line rights on_display players equipment rules variations rewards forfeits source_note   name role address  materials  other_titles subjects ');
INSERT INTO detail_words (rowid, text) VALUES (2, '              public_history           alternative_titles other_numbers a maker   other_places  other_techniques   published_references');
CREATE VIRTUAL TABLE detail_vocabulary USING fts5vocab(detail_words, row);
CREATE VIRTUAL TABLE private_words USING fts5(text, columnsize=0, tokenize='unicode61 remove_diacritics 2');
INSERT INTO private_words (rowid, text) VALUES (1, 'location acquisition  lender internal_notes value');
INSERT INTO private_words (rowid, text) VALUES (2, '  condition_note   ');
CREATE VIRTUAL TABLE private_vocabulary USING fts5vocab(private_words, row);
CREATE VIRTUAL TABLE maker_words USING fts5(text, columnsize=0, tokenize='unicode61 remove_diacritics 2');
INSERT INTO maker_words (rowid, text) VALUES (2, 'other_names');
CREATE VIRTUAL TABLE maker_vocabulary USING fts5vocab(maker_words, row);
CREATE VIRTUAL TABLE term_words USING fts5(text, columnsize=0, tokenize='unicode61 remove_diacritics 2');
INSERT INTO term_words (rowid, text) VALUES (6, 'other_names');
CREATE VIRTUAL TABLE term_vocabulary USING fts5vocab(term_words, row);
CREATE UNIQUE INDEX "idx__sqlite_migrations_migration_set_name"
    ON "_sqlite_migrations" ("migration_set", "name");
CREATE INDEX "idx_objects_is_reconstruction_number_order"
    ON "objects" ("is_reconstruction", "number_order");
CREATE INDEX "idx_placements_object_id"
    ON "placements" ("object_id");
CREATE INDEX "idx_placements_scan_id"
    ON "placements" ("scan_id");
CREATE INDEX "idx_games_object_id"
    ON "games" ("object_id");
CREATE INDEX "idx_revisions_record_table_record_id"
    ON "revisions" ("record_table", "record_id");
CREATE INDEX "idx_scans_object_id"
    ON "scans" ("object_id");
CREATE INDEX "idx_scans_original_id"
    ON "scans" ("original_id");
CREATE INDEX "idx_placements_part_id"
    ON "placements" ("part_id");
CREATE INDEX "idx_translations_object_id_language"
    ON "translations" ("object_id", "language");
CREATE INDEX "idx_search_entries_change"
    ON "search_entries" ("change");
CREATE INDEX scans_with_an_end ON scans (shown_until) WHERE shown_until != '';
CREATE INDEX "idx_steps_story_id"
    ON "steps" ("story_id");
CREATE INDEX "idx_facts_object_id"
    ON "facts" ("object_id");
CREATE INDEX "idx_entries_exhibition_id"
    ON "entries" ("exhibition_id");
CREATE VIEW heading_texts (id, number, title) /* folding 1, columnsize=0, prefix=1 */ AS SELECT id, number, title FROM objects WHERE TRUE;
CREATE VIEW part_texts (id, title, text) /* folding 1, columnsize=0 */ AS SELECT id, title, printf('%s %s %s %s', description, inscriptions, state_note, iif(length(traits) > 2, (SELECT ifnull(group_concat(atom, ' '), '') FROM json_tree(traits)), '')) FROM parts WHERE NOT deleted;
CREATE VIEW game_texts (id, title) /* folding 1, columnsize=0 */ AS SELECT id, title FROM games WHERE NOT deleted;
CREATE VIEW translation_texts (id, text) /* folding 1, columnsize=0 */ AS SELECT id, text FROM translations WHERE NOT deleted AND record_table IN ('objects', 'parts', 'games');
CREATE TRIGGER harvest_objects_insert AFTER INSERT ON objects WHEN (NEW.status = 'public' AND NOT NEW.deleted) BEGIN INSERT INTO harvest VALUES (NEW.id, strftime('%Y-%m-%dT%H:%M:%SZ', 'now'), NOT (NEW.status = 'public' AND NOT NEW.deleted), NEW.is_reconstruction)
        ON CONFLICT (object_id) DO UPDATE SET changed = excluded.changed, withdrawn = excluded.withdrawn,
        is_reconstruction = CASE WHEN excluded.withdrawn THEN is_reconstruction
                                 ELSE excluded.is_reconstruction END; END;
CREATE TRIGGER harvest_parts_insert AFTER INSERT ON parts WHEN (NOT NEW.deleted) BEGIN UPDATE harvest SET changed = strftime('%Y-%m-%dT%H:%M:%SZ', 'now') WHERE NOT withdrawn AND object_id = NEW.object_id; END;
CREATE TRIGGER harvest_parts_update AFTER UPDATE ON parts WHEN (NOT OLD.deleted) != (NOT NEW.deleted) OR (NOT NEW.deleted) AND (OLD.object_id IS NOT NEW.object_id OR OLD.kind IS NOT NEW.kind OR OLD.title IS NOT NEW.title OR OLD.position IS NOT NEW.position OR OLD.description IS NOT NEW.description OR OLD.inscriptions IS NOT NEW.inscriptions OR OLD.dimensions IS NOT NEW.dimensions OR OLD.state IS NOT NEW.state OR OLD.state_note IS NOT NEW.state_note OR OLD.traits IS NOT NEW.traits OR OLD.supplied IS NOT NEW.supplied) BEGIN UPDATE harvest SET changed = strftime('%Y-%m-%dT%H:%M:%SZ', 'now') WHERE NOT withdrawn AND object_id IN (OLD.object_id, NEW.object_id); END;
CREATE TRIGGER harvest_games_insert AFTER INSERT ON games WHEN (NEW.status = 'public' AND NOT NEW.deleted) BEGIN UPDATE harvest SET changed = strftime('%Y-%m-%dT%H:%M:%SZ', 'now') WHERE NOT withdrawn AND object_id = NEW.object_id; END;
CREATE TRIGGER harvest_placements_insert AFTER INSERT ON placements WHEN (NOT NEW.deleted AND EXISTS (
        SELECT 1 FROM scans WHERE id = NEW.scan_id AND on_web AND NOT withheld AND NOT deleted)) BEGIN UPDATE harvest SET changed = strftime('%Y-%m-%dT%H:%M:%SZ', 'now') WHERE NOT withdrawn AND object_id = NEW.object_id; END;
CREATE TRIGGER harvest_placements_update AFTER UPDATE ON placements WHEN (NOT OLD.deleted AND EXISTS (
        SELECT 1 FROM scans WHERE id = OLD.scan_id AND on_web AND NOT withheld AND NOT deleted)) != (NOT NEW.deleted AND EXISTS (
        SELECT 1 FROM scans WHERE id = NEW.scan_id AND on_web AND NOT withheld AND NOT deleted)) OR (NOT NEW.deleted AND EXISTS (
        SELECT 1 FROM scans WHERE id = NEW.scan_id AND on_web AND NOT withheld AND NOT deleted)) AND (OLD.object_id IS NOT NEW.object_id OR OLD.scan_id IS NOT NEW.scan_id OR OLD.part_id IS NOT NEW.part_id OR OLD.view IS NOT NEW.view OR OLD.position IS NOT NEW.position) BEGIN UPDATE harvest SET changed = strftime('%Y-%m-%dT%H:%M:%SZ', 'now') WHERE NOT withdrawn AND object_id IN (OLD.object_id, NEW.object_id); END;
CREATE TRIGGER harvest_translations_insert AFTER INSERT ON translations WHEN (NOT NEW.deleted) BEGIN UPDATE harvest SET changed = strftime('%Y-%m-%dT%H:%M:%SZ', 'now') WHERE NOT withdrawn AND object_id = NEW.object_id; END;
CREATE TRIGGER harvest_translations_update AFTER UPDATE ON translations WHEN (NOT OLD.deleted) != (NOT NEW.deleted) OR (NOT NEW.deleted) AND (OLD.text IS NOT NEW.text OR OLD.english IS NOT NEW.english) BEGIN UPDATE harvest SET changed = strftime('%Y-%m-%dT%H:%M:%SZ', 'now') WHERE NOT withdrawn AND object_id IN (OLD.object_id, NEW.object_id); END;
CREATE TRIGGER harvest_scans_update AFTER UPDATE ON scans WHEN (OLD.on_web AND NOT OLD.deleted AND NOT OLD.withheld AND (OLD.shown_until = '' OR OLD.shown_until >= date('now', 'localtime'))) != (NEW.on_web AND NOT NEW.deleted AND NOT NEW.withheld AND (NEW.shown_until = '' OR NEW.shown_until >= date('now', 'localtime'))) OR (NEW.on_web AND NOT NEW.deleted AND NOT NEW.withheld AND (NEW.shown_until = '' OR NEW.shown_until >= date('now', 'localtime'))) AND (OLD.original_id IS NOT NEW.original_id OR OLD.page IS NOT NEW.page OR OLD.corners IS NOT NEW.corners OR OLD.rotation IS NOT NEW.rotation OR OLD.width IS NOT NEW.width OR OLD.height IS NOT NEW.height OR OLD.alt_text IS NOT NEW.alt_text OR OLD.credit IS NOT NEW.credit OR OLD.rights IS NOT NEW.rights OR OLD.downloadable IS NOT NEW.downloadable OR OLD.stand_in IS NOT NEW.stand_in OR OLD.largest_side IS NOT NEW.largest_side) OR OLD.shown_until != '' AND OLD.shown_until < date('now', 'localtime') AND (OLD.shown_until IS NOT NEW.shown_until OR OLD.on_web IS NOT NEW.on_web OR OLD.withheld IS NOT NEW.withheld OR OLD.deleted IS NOT NEW.deleted) BEGIN UPDATE harvest SET changed = strftime('%Y-%m-%dT%H:%M:%SZ', 'now') WHERE NOT withdrawn AND object_id IN (SELECT object_id FROM placements WHERE scan_id = NEW.id AND NOT deleted); END;
CREATE TRIGGER harvest_settings_insert AFTER INSERT ON settings WHEN NEW.topic = 'museum' AND coalesce(json_extract(NEW.choices, '$.name'), '') || coalesce(json_extract(NEW.choices, '$.public_columns'), '[]') != '[]' BEGIN UPDATE harvest SET changed = strftime('%Y-%m-%dT%H:%M:%SZ', 'now') WHERE NOT withdrawn AND TRUE; END;
CREATE TRIGGER harvest_settings_update AFTER UPDATE ON settings WHEN NEW.topic = 'museum' AND coalesce(json_extract(NEW.choices, '$.name'), '') || coalesce(json_extract(NEW.choices, '$.public_columns'), '[]') != coalesce(json_extract(OLD.choices, '$.name'), '') || coalesce(json_extract(OLD.choices, '$.public_columns'), '[]') BEGIN UPDATE harvest SET changed = strftime('%Y-%m-%dT%H:%M:%SZ', 'now') WHERE NOT withdrawn AND TRUE; END;
CREATE INDEX objects_with_relations ON objects (related_objects) WHERE related_objects != '[]';
CREATE VIEW search_sources
        (id, state, title_length, object_name, makers, materials, technique, place, subjects, years) AS
        SELECT id, iif(deleted, 3, iif(status = 'public', 2, 1)), length(title), object_name, makers,
        materials, iif(other_techniques = '[]', json_array(technique), '[' || json_quote(technique) || ',' || substr(other_techniques, 2)), iif(other_places = '[]', json_array(place), '[' || json_quote(place) || ',' || substr(other_places, 2)), subjects, ifnull(earliest_year, '') || ' ' || ifnull(latest_year, '')
        FROM objects;
CREATE UNIQUE INDEX makers_by_name ON makers (name) WHERE NOT deleted;
CREATE UNIQUE INDEX terms_by_name ON terms (vocabulary, name) WHERE NOT deleted;
CREATE INDEX makers_with_other_names ON makers (id) WHERE other_names != '[]' AND NOT deleted;
CREATE INDEX terms_with_other_names ON terms (id) WHERE other_names != '[]' AND NOT deleted;
CREATE VIEW detail_texts (id, text) /* folding 1, prefix=1 */ AS SELECT id, printf('%s %s %s %s %s %s %s %s %s %s %s %s %s %s %s %s %s %s %s %s %s %s %s %s %s %s %s %s %s %s %s %s %s %s', object_name, place, date, technique, dimensions, description, label, inscriptions, makers_mark, imprint, transcription, printing_notes, back_design, context_note, public_history, credit_line, rights, on_display, players, equipment, rules, variations, rewards, forfeits, source_note, iif(length(alternative_titles) > 2, (SELECT ifnull(group_concat(atom, ' '), '') FROM json_tree(alternative_titles)), ''), iif(length(other_numbers) > 2, (SELECT ifnull(group_concat(atom, ' '), '') FROM json_tree(other_numbers)), ''), iif(length(makers) > 2, (SELECT ifnull(group_concat(atom, ' '), '') FROM json_tree(makers)), ''), iif(length(other_places) > 2, (SELECT ifnull(group_concat(atom, ' '), '') FROM json_tree(other_places)), ''), iif(length(materials) > 2, (SELECT ifnull(group_concat(atom, ' '), '') FROM json_tree(materials)), ''), iif(length(other_techniques) > 2, (SELECT ifnull(group_concat(atom, ' '), '') FROM json_tree(other_techniques)), ''), iif(length(other_titles) > 2, (SELECT ifnull(group_concat(atom, ' '), '') FROM json_tree(other_titles)), ''), iif(length(subjects) > 2, (SELECT ifnull(group_concat(atom, ' '), '') FROM json_tree(subjects)), ''), iif(length(published_references) > 2, (SELECT ifnull(group_concat(atom, ' '), '') FROM json_tree(published_references)), '')) FROM objects WHERE TRUE;
CREATE VIEW private_texts (id, text) /* folding 1, columnsize=0 */ AS SELECT id, printf('%s %s %s %s %s %s', location, acquisition, condition_note, lender, internal_notes, iif(length(other_columns) > 2, (SELECT ifnull(group_concat(atom, ' '), '') FROM json_tree(other_columns)), '')) FROM objects WHERE TRUE;
CREATE VIEW maker_texts (id, text) /* folding 1, columnsize=0 */ AS SELECT id, iif(length(other_names) > 2, (SELECT ifnull(group_concat(atom, ' '), '') FROM json_tree(other_names)), '') FROM makers WHERE other_names != '[]' AND NOT deleted;
CREATE VIEW term_texts (id, text) /* folding 1, columnsize=0 */ AS SELECT id, iif(length(other_names) > 2, (SELECT ifnull(group_concat(atom, ' '), '') FROM json_tree(other_names)), '') FROM terms WHERE other_names != '[]' AND NOT deleted;
CREATE TRIGGER harvest_objects_update AFTER UPDATE ON objects WHEN (OLD.status = 'public' AND NOT OLD.deleted) != (NEW.status = 'public' AND NOT NEW.deleted) OR (NEW.status = 'public' AND NOT NEW.deleted) AND (OLD.number IS NOT NEW.number OR OLD.number_is_temporary IS NOT NEW.number_is_temporary OR OLD.is_reconstruction IS NOT NEW.is_reconstruction OR OLD.title IS NOT NEW.title OR OLD.alternative_titles IS NOT NEW.alternative_titles OR OLD.other_numbers IS NOT NEW.other_numbers OR OLD.object_name IS NOT NEW.object_name OR OLD.makers IS NOT NEW.makers OR OLD.place IS NOT NEW.place OR OLD.other_places IS NOT NEW.other_places OR OLD.date IS NOT NEW.date OR OLD.earliest_year IS NOT NEW.earliest_year OR OLD.latest_year IS NOT NEW.latest_year OR OLD.materials IS NOT NEW.materials OR OLD.technique IS NOT NEW.technique OR OLD.other_techniques IS NOT NEW.other_techniques OR OLD.dimensions IS NOT NEW.dimensions OR OLD.measured_values IS NOT NEW.measured_values OR OLD.description IS NOT NEW.description OR OLD.label IS NOT NEW.label OR OLD.inscriptions IS NOT NEW.inscriptions OR OLD.makers_mark IS NOT NEW.makers_mark OR OLD.imprint IS NOT NEW.imprint OR OLD.other_titles IS NOT NEW.other_titles OR OLD.transcription IS NOT NEW.transcription OR OLD.printing_notes IS NOT NEW.printing_notes OR OLD.back_design IS NOT NEW.back_design OR OLD.card_shape IS NOT NEW.card_shape OR OLD.context_note IS NOT NEW.context_note OR OLD.subjects IS NOT NEW.subjects OR OLD.public_history IS NOT NEW.public_history OR OLD.credit_line IS NOT NEW.credit_line OR OLD.rights IS NOT NEW.rights OR OLD.rights_uri IS NOT NEW.rights_uri OR OLD.rights_cover_pictures IS NOT NEW.rights_cover_pictures OR OLD.on_display IS NOT NEW.on_display OR OLD.players IS NOT NEW.players OR OLD.equipment IS NOT NEW.equipment OR OLD.rules IS NOT NEW.rules OR OLD.variations IS NOT NEW.variations OR OLD.rewards IS NOT NEW.rewards OR OLD.forfeits IS NOT NEW.forfeits OR OLD.source_note IS NOT NEW.source_note OR OLD.published_references IS NOT NEW.published_references OR OLD.related_objects IS NOT NEW.related_objects OR OLD.supplied IS NOT NEW.supplied OR OLD.other_columns != NEW.other_columns AND EXISTS (
    SELECT 1 FROM settings, json_each(choices, '$.public_columns') AS shown WHERE topic = 'museum'
    AND (SELECT value FROM json_each(OLD.other_columns) WHERE key = shown.value)
    IS NOT (SELECT value FROM json_each(NEW.other_columns) WHERE key = shown.value))) BEGIN INSERT INTO harvest VALUES (NEW.id, strftime('%Y-%m-%dT%H:%M:%SZ', 'now'), NOT (NEW.status = 'public' AND NOT NEW.deleted), NEW.is_reconstruction)
        ON CONFLICT (object_id) DO UPDATE SET changed = excluded.changed, withdrawn = excluded.withdrawn,
        is_reconstruction = CASE WHEN excluded.withdrawn THEN is_reconstruction
        ELSE excluded.is_reconstruction END; END;
CREATE TRIGGER harvest_makers_update AFTER UPDATE ON makers WHEN OLD.name IS NOT NEW.name OR OLD.maker_type IS NOT NEW.maker_type OR OLD.dates IS NOT NEW.dates OR OLD.place IS NOT NEW.place OR OLD.note IS NOT NEW.note OR OLD.other_names IS NOT NEW.other_names OR OLD.wikidata IS NOT NEW.wikidata OR OLD.ulan IS NOT NEW.ulan BEGIN UPDATE harvest SET changed = strftime('%Y-%m-%dT%H:%M:%SZ', 'now') WHERE NOT withdrawn AND object_id IN (SELECT id FROM search_entries WHERE 'maker' = 'maker' AND makers IN (
        SELECT id FROM search_values WHERE field = 'makers' AND (trim(stored) = NEW.name
    OR json_valid(stored) AND NEW.name IN (SELECT trim(atom) FROM json_tree(stored))))); END;
CREATE TRIGGER harvest_terms_update AFTER UPDATE ON terms WHEN OLD.name IS NOT NEW.name OR OLD.note IS NOT NEW.note OR OLD.other_names IS NOT NEW.other_names OR OLD.aat IS NOT NEW.aat BEGIN UPDATE harvest SET changed = strftime('%Y-%m-%dT%H:%M:%SZ', 'now') WHERE NOT withdrawn AND object_id IN (SELECT id FROM search_entries WHERE NEW.vocabulary = 'object_name' AND object_name IN (
        SELECT id FROM search_values WHERE field = 'object_name' AND (trim(stored) = NEW.name
    OR json_valid(stored) AND NEW.name IN (SELECT trim(atom) FROM json_tree(stored)))) UNION ALL SELECT id FROM search_entries WHERE NEW.vocabulary = 'material' AND materials IN (
        SELECT id FROM search_values WHERE field = 'materials' AND (trim(stored) = NEW.name
    OR json_valid(stored) AND NEW.name IN (SELECT trim(atom) FROM json_tree(stored)))) UNION ALL SELECT id FROM search_entries WHERE NEW.vocabulary = 'technique' AND technique IN (
        SELECT id FROM search_values WHERE field = 'technique' AND (trim(stored) = NEW.name
    OR json_valid(stored) AND NEW.name IN (SELECT trim(atom) FROM json_tree(stored)))) UNION ALL SELECT id FROM search_entries WHERE NEW.vocabulary = 'place' AND place IN (
        SELECT id FROM search_values WHERE field = 'place' AND (trim(stored) = NEW.name
    OR json_valid(stored) AND NEW.name IN (SELECT trim(atom) FROM json_tree(stored)))) UNION ALL SELECT id FROM search_entries WHERE NEW.vocabulary = 'subject' AND subjects IN (
        SELECT id FROM search_values WHERE field = 'subjects' AND (trim(stored) = NEW.name
    OR json_valid(stored) AND NEW.name IN (SELECT trim(atom) FROM json_tree(stored))))); END;
CREATE TRIGGER harvest_games_update AFTER UPDATE ON games WHEN (OLD.status = 'public' AND NOT OLD.deleted) != (NEW.status = 'public' AND NOT NEW.deleted) OR (NEW.status = 'public' AND NOT NEW.deleted) AND (OLD.object_id IS NOT NEW.object_id OR OLD.position IS NOT NEW.position OR OLD.rule_set IS NOT NEW.rule_set OR OLD.match_traits IS NOT NEW.match_traits OR OLD.mixed_sizes IS NOT NEW.mixed_sizes OR OLD.left_out IS NOT NEW.left_out OR OLD.title IS NOT NEW.title OR OLD.rules IS NOT NEW.rules OR OLD.rulings IS NOT NEW.rulings OR OLD.context_note IS NOT NEW.context_note OR OLD.cover IS NOT NEW.cover) BEGIN UPDATE harvest SET changed = strftime('%Y-%m-%dT%H:%M:%SZ', 'now') WHERE NOT withdrawn AND object_id IN (OLD.object_id, NEW.object_id); END;
