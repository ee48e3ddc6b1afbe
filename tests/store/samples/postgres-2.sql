CREATE TABLE schema_version (version integer NOT NULL);
INSERT INTO schema_version VALUES (0);
CREATE TABLE journal (
    code text COLLATE "C",
    position integer,
    stored_at double precision NOT NULL,
    entry text NOT NULL,
    PRIMARY KEY (code, position)
);
CREATE INDEX openings ON journal (stored_at) WHERE position = 1;
CREATE TABLE servers (id text PRIMARY KEY, alive_until timestamptz NOT NULL);
CREATE TABLE leases (code text COLLATE "C" PRIMARY KEY, server text NOT NULL);
CREATE INDEX holders ON leases (server);
CREATE TABLE editions (
    id text COLLATE "C" PRIMARY KEY,
    stored_at double precision NOT NULL,
    size integer NOT NULL,
    about text NOT NULL,
    pictures bytea NOT NULL
);
CREATE TABLE edition_uses (
    edition text COLLATE "C",
    code text COLLATE "C",
    stored_at double precision NOT NULL,
    PRIMARY KEY (edition, code)
);
UPDATE schema_version SET version = 2;
INSERT INTO journal VALUES ('BXBXBX', 1, 1798171201.0, '{"type":"opened","game":"sound-to-sea","options":{"standstill_draw":true,"discard_blackbeard":false,"first_turn_draw":false,"hand_size":4,"bonus_points":15,"late_seat_points":0},"deck":[{"id":"sea-turtle","name":"Sea Turtle","kind":"wildlife","points":2,"count":20,"pairs_with":null},{"id":"piña","name":"Piña","kind":"plant","points":3,"count":12,"pairs_with":null},{"id":"sunset","name":"Sunset","kind":"sound-to-sea","points":4,"count":2,"pairs_with":"wave"},{"id":"wave","name":"Wave","kind":"sound-to-sea","points":4,"count":2,"pairs_with":"sunset"},{"id":"x","name":"X","kind":"x","points":-2,"count":8,"pairs_with":null}],"seats":[{"avatar":0,"member":"ana","name":"ana"},{"avatar":1,"level":"easy"}],"host":"ana","settings":{"pace":1.2,"window":6.0,"turn_clock":0.0,"hints":false,"walk_in":false,"patient":false},"edition":"0f8d5285bcdf591d98406441"}');
INSERT INTO journal VALUES ('BXBXBX', 2, 1798171201.0, '{"type":"started","seats":[{"avatar":0,"member":"ana","name":"ana"},{"avatar":1,"level":"easy"}],"seed":"7"}');
INSERT INTO editions VALUES ('0f8d5285bcdf591d98406441', 1798171201.0, 977, '{"id":"0f8d5285bcdf591d98406441","game":"sound-to-sea","title":"Our box","options":{"hand_size":4},"faces":"framed","deck":[{"id":"sea-turtle","name":"Sea Turtle","kind":"wildlife","points":2,"count":20,"pairs_with":null},{"id":"piña","name":"Piña","kind":"plant","points":3,"count":12,"pairs_with":null},{"id":"sunset","name":"Sunset","kind":"sound-to-sea","points":4,"count":2,"pairs_with":"wave"},{"id":"wave","name":"Wave","kind":"sound-to-sea","points":4,"count":2,"pairs_with":"sunset"},{"id":"x","name":"X","kind":"x","points":-2,"count":8,"pairs_with":null}],"pictured":["sea-turtle"],"back":true}', '\x7b227469746c65223a224f757220626f78222c226661636573223a226672616d6564222c227069637475726573223a5b7b226361726473223a5b227365612d747572746c65225d2c226261636b223a66616c73652c2274797065223a22696d6167652f77656270222c2273697a65223a3130347d2c7b226361726473223a5b5d2c226261636b223a747275652c2274797065223a22696d6167652f77656270222c2273697a65223a39347d5d7d0a5249464660000000574542505650382054000000f004009d012a320046003e6d369949a42322a121a800800d8969062807eff89d0007f1af0257be4404a8dbb2a18f970000feef2947fff62ce5b02507fffdce07fdce07fdce07f1d7f2fc6f8ef0ecbd2653420000524946465600000057454250565038204a0000007004009d012a320046003e6d369949a42322a121a800800d896900760003d295d14849a33e0ca07c1940e00000fed0cafffec59cb605e3ffffa30fff1a47fc691f170c60c60deb390000');
INSERT INTO edition_uses VALUES ('0f8d5285bcdf591d98406441', 'BXBXBX', 1798171201.0);
