PRAGMA application_id = 1113940323;
PRAGMA user_version = 4;
BEGIN TRANSACTION;
CREATE TABLE edition_uses (
        edition TEXT NOT NULL,
        code TEXT NOT NULL,
        stored_at REAL NOT NULL,
        PRIMARY KEY (edition, code)
    ) WITHOUT ROWID;
INSERT INTO "edition_uses" VALUES('0f8d5285bcdf591d98406441','BXBXBX',1798171201.0);
CREATE TABLE editions (
        id TEXT NOT NULL PRIMARY KEY,
        stored_at REAL NOT NULL,
        size INTEGER NOT NULL,
        about TEXT NOT NULL,
        pictures BLOB NOT NULL
    );
INSERT INTO "editions" VALUES('0f8d5285bcdf591d98406441',1798171201.0,977,'{"id":"0f8d5285bcdf591d98406441","game":"sound-to-sea","title":"Our box","options":{"hand_size":4},"faces":"framed","deck":[{"id":"sea-turtle","name":"Sea Turtle","kind":"wildlife","points":2,"count":20,"pairs_with":null},{"id":"piña","name":"Piña","kind":"plant","points":3,"count":12,"pairs_with":null},{"id":"sunset","name":"Sunset","kind":"sound-to-sea","points":4,"count":2,"pairs_with":"wave"},{"id":"wave","name":"Wave","kind":"sound-to-sea","points":4,"count":2,"pairs_with":"sunset"},{"id":"x","name":"X","kind":"x","points":-2,"count":8,"pairs_with":null}],"pictured":["sea-turtle"],"back":true}',X'7B227469746C65223A224F757220626F78222C226661636573223A226672616D6564222C227069637475726573223A5B7B226361726473223A5B227365612D747572746C65225D2C226261636B223A66616C73652C2274797065223A22696D6167652F77656270222C2273697A65223A3130347D2C7B226361726473223A5B5D2C226261636B223A747275652C2274797065223A22696D6167652F77656270222C2273697A65223A39347D5D7D0A5249464660000000574542505650382054000000F004009D012A320046003E6D369949A42322A121A800800D8969062807EFF89D0007F1AF0257BE4404A8DBB2A18F970000FEEF2947FFF62CE5B02507FFFDCE07FDCE07FDCE07F1D7F2FC6F8EF0ECBD2653420000524946465600000057454250565038204A0000007004009D012A320046003E6D369949A42322A121A800800D896900760003D295D14849A33E0CA07C1940E00000FED0CAFFFEC59CB605E3FFFFA30FFF1A47FC691F170C60C60DEB390000');
CREATE TABLE journal (
        code TEXT NOT NULL,
        position INTEGER NOT NULL,
        stored_at REAL NOT NULL,
        entry TEXT NOT NULL,
        PRIMARY KEY (code, position)
    ) WITHOUT ROWID;
INSERT INTO "journal" VALUES('BXBXBX',1,1798171201.0,'{"type":"opened","game":"sound-to-sea","options":{"standstill_draw":true,"discard_blackbeard":false,"first_turn_draw":false,"hand_size":4,"bonus_points":15,"late_seat_points":0},"deck":[{"id":"sea-turtle","name":"Sea Turtle","kind":"wildlife","points":2,"count":20,"pairs_with":null},{"id":"piña","name":"Piña","kind":"plant","points":3,"count":12,"pairs_with":null},{"id":"sunset","name":"Sunset","kind":"sound-to-sea","points":4,"count":2,"pairs_with":"wave"},{"id":"wave","name":"Wave","kind":"sound-to-sea","points":4,"count":2,"pairs_with":"sunset"},{"id":"x","name":"X","kind":"x","points":-2,"count":8,"pairs_with":null}],"seats":[{"avatar":0,"member":"ana","name":"ana"},{"avatar":1,"level":"easy"}],"host":"ana","settings":{"pace":1.2,"window":6.0,"turn_clock":0.0,"hints":false,"walk_in":false,"patient":false},"edition":"0f8d5285bcdf591d98406441"}');
INSERT INTO "journal" VALUES('BXBXBX',2,1798171201.0,'{"type":"started","seats":[{"avatar":0,"member":"ana","name":"ana"},{"avatar":1,"level":"easy"}],"seed":"7"}');
CREATE INDEX openings ON journal (stored_at) WHERE position = 1;
COMMIT;
CREATE TABLE circles (
    id text NOT NULL PRIMARY KEY,
    secret text NOT NULL,
    title text NOT NULL,
    founder text NOT NULL,
    utc_offset integer NOT NULL,
    results integer NOT NULL,
    used_at double precision NOT NULL
);
CREATE TABLE people (
    circle text NOT NULL,
    id text NOT NULL,
    name text NOT NULL,
    joined_at double precision NOT NULL,
    PRIMARY KEY (circle, id)
);
CREATE TABLE person_keys (
    hash text NOT NULL PRIMARY KEY,
    circle text NOT NULL,
    person text NOT NULL,
    code text NOT NULL,
    stored_at double precision NOT NULL
);
CREATE INDEX keys_by_person ON person_keys (circle, person, code);
CREATE TABLE circle_tables (
    code text NOT NULL PRIMARY KEY,
    circle text NOT NULL,
    position integer NOT NULL,
    finished integer NOT NULL,
    changed_at double precision NOT NULL,
    summary text NOT NULL
);
CREATE INDEX tables_by_circle ON circle_tables (circle, finished, changed_at);
CREATE TABLE results (
    circle text NOT NULL,
    id text NOT NULL,
    ended double precision NOT NULL,
    about text NOT NULL,
    record text NOT NULL,
    PRIMARY KEY (circle, id)
);
CREATE INDEX results_by_time ON results (circle, ended, id);
CREATE TABLE tallies (
    circle text NOT NULL,
    person text NOT NULL,
    game text NOT NULL,
    month text NOT NULL,
    played integer NOT NULL,
    won integer NOT NULL,
    PRIMARY KEY (circle, person, game, month)
);
INSERT INTO circle_tables VALUES('BXBXBX','34ac2dd806cc',2,0,1798171201.0,'{"game":"sound-to-sea","phase":"playing","seats":[{"avatar":0,"member":"ana","name":"ana"},{"avatar":1,"level":"easy"}],"joinable":false,"to_move":[0],"awaited":["ana"]}');
INSERT INTO circles VALUES('34ac2dd806cc','044bcddaaf0ce3a125069387','The Bakers','db29f18fed58',60,1,1798171300.0);
INSERT INTO people VALUES('34ac2dd806cc','db29f18fed58','Ana',1798171300.0);
INSERT INTO people VALUES('34ac2dd806cc','329a89f58a64','Gran',1798171300.0);
INSERT INTO person_keys VALUES('dd58ecce0aba5127cbee576927eb85d166185aadec1269354822e4612e9b082e','34ac2dd806cc','db29f18fed58','',1798171300.0);
INSERT INTO results VALUES('34ac2dd806cc','realcards',1798171300.0,'{"id":"realcards","game":"snorkelin","ended":"2026-12-25T04:01:40Z","seats":[{"person":"db29f18fed58","name":"Ana","score":41,"won":true,"level":null,"avatar":null},{"person":"329a89f58a64","name":"Gran","score":38,"won":false,"level":null,"avatar":null}],"entered_by":"db29f18fed58"}','');
INSERT INTO tallies VALUES('34ac2dd806cc','329a89f58a64','snorkelin','2026-12',1,0);
INSERT INTO tallies VALUES('34ac2dd806cc','db29f18fed58','snorkelin','2026-12',1,1);
ALTER TABLE circles ADD COLUMN time_zone text NOT NULL DEFAULT '';
ALTER TABLE circles ADD COLUMN upgraded integer NOT NULL DEFAULT 0;
ALTER TABLE people ADD COLUMN merged_into text NOT NULL DEFAULT '';
ALTER TABLE person_keys ADD COLUMN kind text NOT NULL DEFAULT 'device';
ALTER TABLE person_keys ADD COLUMN parent text NOT NULL DEFAULT '';
CREATE TABLE outside_tables (
    circle text NOT NULL,
    code text NOT NULL,
    PRIMARY KEY (circle, code)
);
CREATE TABLE devices (
    id text NOT NULL PRIMARY KEY,
    used_at double precision NOT NULL,
    sealed text NOT NULL
);
CREATE TABLE notes (name text NOT NULL PRIMARY KEY, value text NOT NULL);
UPDATE circles SET time_zone = 'Europe/Madrid', upgraded = 1;
INSERT INTO people VALUES('34ac2dd806cc','77ac2dd80677','Grann',1798171400.0,'329a89f58a64');
INSERT INTO person_keys VALUES('ab58ecce0aba5127','34ac2dd806cc','329a89f58a64','',1798171400.0,'link','');
INSERT INTO devices VALUES('a39da9f91798c0a2825f4507986137c7',1798171400.0,'bRHQ5TffOfzQqrLMYWEB5QVSoOn4hpYjfASBa0vuFeXCC854IaVDWDxI1RYUG5NA6FRiiGLjbIopfHyGlNSSySB2sWfF8y/1udbmIyiudqyq2QgUftBfv0sENijHzq8=');
INSERT INTO notes VALUES('running','[1798171300.0]');
