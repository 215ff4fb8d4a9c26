-- A catalogue as format 1 wrote it. Never edit this file: later releases must open it whole.
CREATE TABLE "_sqlite_migrations" (
   "id" INTEGER PRIMARY KEY,
   "migration_set" TEXT,
   "name" TEXT,
   "applied_at" TEXT
);
INSERT INTO _sqlite_migrations VALUES (1, 'catalogue', 'create_records', '2026-12-25 07:14:41.372627+00:00');
INSERT INTO _sqlite_migrations VALUES (2, 'catalogue', 'create_history', '2026-12-25 07:14:41.373050+00:00');
INSERT INTO _sqlite_migrations VALUES (3, 'catalogue', 'create_search', '2026-12-25 07:14:41.373741+00:00');
CREATE UNIQUE INDEX "idx__sqlite_migrations_migration_set_name"
    ON "_sqlite_migrations" ("migration_set", "name");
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
);
INSERT INTO objects VALUES (1, '2026-12-25T07:14:41.375+00:00', 0, '001-1998', '001.1998', '0011.0041998', 1, 1, 'public', 'Ünique title', 'object_name', 'place', 'date', 'technique', 'dimensions', 'description', 'label', 'inscriptions', 'makers_mark', 'imprint', 'transcription', 'printing_notes', 'back_design', 'context_note', 'credit_line', 'rights', 'on_display', 'players', 'equipment', 'rules', 'variations', 'rewards', 'forfeits', 'source_note', '[{"name": "name", "role": "role", "address": "address"}]', '["materials"]', '["other_titles"]', '["subjects"]', '["title"]', 1930, 1939, 'location', 'acquisition', 'lender', 'internal_notes', '{"other_columns": "value"}');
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
  supplied TEXT NOT NULL DEFAULT '[]',
  UNIQUE (object_id, slug)
);
INSERT INTO parts VALUES (1, '2026-12-25T07:14:41.375+00:00', 0, 1, 'unique-title', 'box', 2, 'Ünique title', 'description', 'inscriptions', 'dimensions', 'state_note', 'damaged', '{"traits": "value"}', '["title"]');
CREATE TABLE originals (
  id INTEGER PRIMARY KEY,
  modified TEXT NOT NULL,
  deleted INTEGER NOT NULL DEFAULT 0,
  sha256 TEXT NOT NULL UNIQUE,
  file_name TEXT NOT NULL DEFAULT '',
  media_type TEXT NOT NULL DEFAULT '',
  size INTEGER NOT NULL DEFAULT 0
);
INSERT INTO originals VALUES (1, '2026-12-25T07:14:41.375+00:00', 0, 'abababababababababababababababababababababababababababababababab', 'a.tif', 'image/tiff', 3);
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
);
INSERT INTO scans VALUES (1, '2026-12-25T07:14:41.375+00:00', 0, 1, 2, 90, '[[0.0, 0.0], [9.5, 0.0], [9.5, 9.0], [0.0, 9.0]]', 9, 10, 'alt_text', 'credit', 'rights', 0, 0, 1, 1);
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
INSERT INTO placements VALUES (1, '2026-12-25T07:14:41.375+00:00', 0, 1, 1, 1, 'inside', 2);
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
);
INSERT INTO games VALUES (1, '2026-12-25T07:14:41.375+00:00', 0, 'game', 1, 'public', 'old-maid', '["a"]', '[1]', '[1]', 1, 2, 1, 2, 2, 'Game', 'tagline', 'odd_card_name', 'rules', 'rulings', 'context_note', '#112233');
CREATE INDEX "idx_objects_is_reconstruction_number_order"
    ON "objects" ("is_reconstruction", "number_order");
CREATE INDEX "idx_placements_object_id"
    ON "placements" ("object_id");
CREATE INDEX "idx_placements_scan_id"
    ON "placements" ("scan_id");
CREATE INDEX "idx_games_object_id"
    ON "games" ("object_id");
CREATE TABLE batches (id INTEGER PRIMARY KEY, author TEXT NOT NULL, time TEXT NOT NULL);
INSERT INTO batches VALUES (1, 'A curator', '2026-12-25T07:14:41.375+00:00');
CREATE TABLE revisions (
          id INTEGER PRIMARY KEY,
          batch_id INTEGER NOT NULL REFERENCES batches,
          record_table TEXT NOT NULL,
          record_id INTEGER NOT NULL,
          before TEXT,
          after TEXT NOT NULL
        );
INSERT INTO revisions VALUES (1, 1, 'objects', 1, NULL, '{"deleted": false, "slug": "001-1998", "number": "001.1998", "number_is_temporary": true, "is_reconstruction": true, "status": "public", "title": "Ünique title", "object_name": "object_name", "makers": [{"name": "name", "role": "role", "address": "address"}], "place": "place", "date": "date", "earliest_year": 1930, "latest_year": 1939, "materials": ["materials"], "technique": "technique", "dimensions": "dimensions", "description": "description", "label": "label", "inscriptions": "inscriptions", "makers_mark": "makers_mark", "imprint": "imprint", "other_titles": ["other_titles"], "transcription": "transcription", "printing_notes": "printing_notes", "back_design": "back_design", "context_note": "context_note", "subjects": ["subjects"], "credit_line": "credit_line", "rights": "rights", "on_display": "on_display", "players": "players", "equipment": "equipment", "rules": "rules", "variations": "variations", "rewards": "rewards", "forfeits": "forfeits", "source_note": "source_note", "supplied": ["title"], "location": "location", "acquisition": "acquisition", "lender": "lender", "internal_notes": "internal_notes", "other_columns": {"other_columns": "value"}}');
INSERT INTO revisions VALUES (2, 1, 'parts', 1, NULL, '{"deleted": false, "object_id": 1, "slug": "unique-title", "kind": "box", "title": "Ünique title", "position": 2, "description": "description", "inscriptions": "inscriptions", "dimensions": "dimensions", "state": "damaged", "state_note": "state_note", "traits": {"traits": "value"}, "supplied": ["title"]}');
INSERT INTO revisions VALUES (3, 1, 'originals', 1, NULL, '{"deleted": false, "sha256": "abababababababababababababababababababababababababababababababab", "file_name": "a.tif", "media_type": "image/tiff", "size": 3}');
INSERT INTO revisions VALUES (4, 1, 'scans', 1, NULL, '{"deleted": false, "original_id": 1, "page": 2, "corners": [[0.0, 0.0], [9.5, 0.0], [9.5, 9.0], [0.0, 9.0]], "rotation": 90, "width": 9, "height": 10, "alt_text": "alt_text", "credit": "credit", "rights": "rights", "on_kiosk": false, "on_web": false, "downloadable": true, "stand_in": true}');
INSERT INTO revisions VALUES (5, 1, 'placements', 1, NULL, '{"deleted": false, "scan_id": 1, "object_id": 1, "part_id": 1, "view": "inside", "position": 2}');
INSERT INTO revisions VALUES (6, 1, 'games', 1, NULL, '{"deleted": false, "slug": "game", "object_id": 1, "status": "public", "position": 2, "featured": true, "rule_set": "old-maid", "match_traits": ["a"], "left_out": [1], "back_of": 1, "counters": 2, "stake": 2, "title": "Game", "tagline": "tagline", "odd_card_name": "odd_card_name", "rules": "rules", "rulings": "rulings", "context_note": "context_note", "cover": [1], "colour": "#112233"}');
CREATE INDEX "idx_revisions_record_table_record_id"
    ON "revisions" ("record_table", "record_id");
CREATE TABLE starting_records (
          key TEXT PRIMARY KEY,
          record_id INTEGER NOT NULL,
          given TEXT NOT NULL
        );
INSERT INTO starting_records VALUES ('objects/example', 1, '{"deleted": false, "number": "001.1998", "number_is_temporary": true, "is_reconstruction": true, "status": "public", "title": "Ünique title", "object_name": "object_name", "makers": [{"name": "name", "role": "role", "address": "address"}], "place": "place", "date": "date", "earliest_year": 1930, "latest_year": 1939, "materials": ["materials"], "technique": "technique", "dimensions": "dimensions", "description": "description", "label": "label", "inscriptions": "inscriptions", "makers_mark": "makers_mark", "imprint": "imprint", "other_titles": ["other_titles"], "transcription": "transcription", "printing_notes": "printing_notes", "back_design": "back_design", "context_note": "context_note", "subjects": ["subjects"], "credit_line": "credit_line", "rights": "rights", "on_display": "on_display", "players": "players", "equipment": "equipment", "rules": "rules", "variations": "variations", "rewards": "rewards", "forfeits": "forfeits", "source_note": "source_note", "supplied": ["title"], "location": "location", "acquisition": "acquisition", "lender": "lender", "internal_notes": "internal_notes", "other_columns": {"other_columns": "value"}}');
CREATE VIRTUAL TABLE objects_search USING fts5(heading, body, tokenize='unicode61 remove_diacritics 2');
INSERT INTO objects_search (rowid, heading, body) VALUES (1, '001.1998 Ünique title', '001.1998
Ünique title
object_name
name
role
address
place
date
materials
technique
dimensions
description
label
inscriptions
makers_mark
imprint
other_titles
transcription
printing_notes
back_design
context_note
subjects
credit_line
rights
on_display
players
equipment
rules
variations
rewards
forfeits
source_note');
CREATE VIRTUAL TABLE parts_search USING fts5(heading, body, tokenize='unicode61 remove_diacritics 2');
INSERT INTO parts_search (rowid, heading, body) VALUES (1, 'Ünique title', 'description
inscriptions
value');
