CREATE TABLE public.journal (
    code text NOT NULL COLLATE pg_catalog."C",
    "position" integer NOT NULL,
    stored_at double precision NOT NULL,
    entry text NOT NULL
);
CREATE TABLE public.leases (
    code text NOT NULL COLLATE pg_catalog."C",
    server text NOT NULL
);
CREATE TABLE public.schema_version (
    version integer NOT NULL
);
CREATE TABLE public.servers (
    id text NOT NULL,
    alive_until timestamp with time zone NOT NULL
);
INSERT INTO public.journal VALUES ('SHRKSS', 1, 1798171201, '{"type":"opened","game":"snorkelin","options":{"rounds":2,"sharks":"finish","face_down":"count","turn_limit":40,"everyone_starts":false},"deck":[{"id":"sea-star","name":"Sea Star","kind":"creature","points":1,"count":10,"pairs_with":null},{"id":"crab","name":"Crab","kind":"creature","points":2,"count":9,"pairs_with":null},{"id":"clownfish","name":"Clownfish","kind":"creature","points":3,"count":9,"pairs_with":null},{"id":"jellyfish","name":"Jellyfish","kind":"creature","points":4,"count":8,"pairs_with":null},{"id":"pufferfish","name":"Pufferfish","kind":"creature","points":5,"count":8,"pairs_with":null},{"id":"seahorse","name":"Seahorse","kind":"creature","points":6,"count":7,"pairs_with":null},{"id":"octopus","name":"Octopus","kind":"creature","points":7,"count":7,"pairs_with":null},{"id":"manta-ray","name":"Manta Ray","kind":"creature","points":8,"count":6,"pairs_with":null},{"id":"sea-turtle","name":"Sea Turtle","kind":"creature","points":9,"count":5,"pairs_with":null},{"id":"dolphin","name":"Dolphin","kind":"creature","points":10,"count":5,"pairs_with":null},{"id":"shark","name":"Shark","kind":"shark","points":0,"count":8,"pairs_with":null},{"id":"coral","name":"Coral","kind":"protection","points":0,"count":8,"pairs_with":null}],"seats":[{"avatar":0,"member":"ana","name":"ana"},{"avatar":1},{"avatar":2}],"host":"ana","settings":{"pace":1.2,"window":6.0,"turn_clock":0.0,"hints":false,"walk_in":false}}');
INSERT INTO public.journal VALUES ('SHRKSS', 2, 1798171202, '{"type":"seated","seats":[{"avatar":0,"member":"ana","name":"ana"},{"avatar":1,"member":"ben","name":"ben"},{"avatar":2}]}');
INSERT INTO public.journal VALUES ('SHRKSS', 3, 1798171203, '{"type":"seated","seats":[{"avatar":0,"member":"ana","name":"ana"},{"avatar":1,"member":"ben","name":"ben"},{"avatar":2,"member":"cy","name":"cy"}]}');
INSERT INTO public.journal VALUES ('SHRKSS', 4, 1798171204, '{"type":"started","seats":[{"avatar":0,"member":"ana","name":"ana"},{"avatar":1,"member":"ben","name":"ben"},{"avatar":2,"member":"cy","name":"cy"}],"seed":"1","order":[0,0,0,0,0,10,1,1,7,7,10,1,1,7,7,0,1,2,3,4,5,5,5,5,5,6,6,6,6,6,0,0,0,0,1,1,1,1,2,2,2,2,2,2,2,2,3,3,3,3,3,3,3,4,4,4,4,4,4,4,5,5,6,6,7,7,8,8,8,8,8,9,9,9,9,9,10,10,10,10,10,10,11,11,11,11,11,11,11,11]}');
INSERT INTO public.journal VALUES ('SHRKSS', 5, 1798171205, '{"type":"moved","seat":0,"move":"flip 0"}');
INSERT INTO public.journal VALUES ('SHRKSS', 6, 1798171206, '{"type":"moved","seat":0,"move":"draw sea"}');
INSERT INTO public.journal VALUES ('SHRKSS', 7, 1798171207, '{"type":"moved","seat":0,"move":"pass"}');
INSERT INTO public.journal VALUES ('SHRKSS', 8, 1798171208, '{"type":"moved","seat":1,"move":"flip 0"}');
INSERT INTO public.journal VALUES ('SHRKSS', 9, 1798171209, '{"type":"moved","seat":1,"move":"draw sea"}');
INSERT INTO public.journal VALUES ('SHRKSS', 10, 1798171210, '{"type":"moved","seat":1,"move":"pass"}');
INSERT INTO public.journal VALUES ('SHRKSS', 11, 1798171211, '{"type":"moved","seat":2,"move":"flip 0"}');
INSERT INTO public.journal VALUES ('SHRKSS', 12, 1798171212, '{"type":"moved","seat":2,"move":"draw sea"}');
INSERT INTO public.journal VALUES ('SHRKSS', 13, 1798171213, '{"type":"moved","seat":2,"move":"pass"}');
INSERT INTO public.journal VALUES ('SHRKSS', 14, 1798171214, '{"type":"moved","seat":0,"move":"flip 1"}');
INSERT INTO public.journal VALUES ('SHRKSS', 15, 1798171215, '{"type":"moved","seat":0,"move":"draw sea"}');
INSERT INTO public.journal VALUES ('SHRKSS', 16, 1798171216, '{"type":"moved","seat":0,"move":"pass"}');
INSERT INTO public.journal VALUES ('SHRKSS', 17, 1798171217, '{"type":"moved","seat":0,"move":"discard sea-star"}');
INSERT INTO public.journal VALUES ('SHRKSS', 18, 1798171218, '{"type":"moved","seat":1,"move":"flip 1"}');
INSERT INTO public.journal VALUES ('SHRKSS', 19, 1798171219, '{"type":"moved","seat":1,"move":"draw sea"}');
INSERT INTO public.journal VALUES ('SHRKSS', 20, 1798171220, '{"type":"moved","seat":1,"move":"pass"}');
INSERT INTO public.journal VALUES ('SHRKSS', 21, 1798171221, '{"type":"moved","seat":1,"move":"discard sea-star"}');
INSERT INTO public.journal VALUES ('SHRKSS', 22, 1798171222, '{"type":"moved","seat":2,"move":"flip 1"}');
INSERT INTO public.journal VALUES ('SHRKSS', 23, 1798171223, '{"type":"moved","seat":2,"move":"draw sea"}');
INSERT INTO public.journal VALUES ('SHRKSS', 24, 1798171224, '{"type":"moved","seat":2,"move":"pass"}');
INSERT INTO public.journal VALUES ('SHRKSS', 25, 1798171225, '{"type":"moved","seat":2,"move":"discard sea-star"}');
INSERT INTO public.journal VALUES ('SHRKSS', 26, 1798171226, '{"type":"moved","seat":0,"move":"flip 2"}');
INSERT INTO public.journal VALUES ('SHRKSS', 27, 1798171227, '{"type":"moved","seat":0,"move":"draw sea"}');
INSERT INTO public.journal VALUES ('SHRKSS', 28, 1798171228, '{"type":"moved","seat":0,"move":"pass"}');
INSERT INTO public.journal VALUES ('SHRKSS', 29, 1798171229, '{"type":"moved","seat":0,"move":"discard sea-star"}');
INSERT INTO public.journal VALUES ('SHRKSS', 30, 1798171230, '{"type":"moved","seat":1,"move":"flip 2"}');
INSERT INTO public.journal VALUES ('SHRKSS', 31, 1798171231, '{"type":"moved","seat":1,"move":"draw sea"}');
INSERT INTO public.journal VALUES ('SHRKSS', 32, 1798171232, '{"type":"moved","seat":1,"move":"pass"}');
INSERT INTO public.journal VALUES ('SHRKSS', 33, 1798171233, '{"type":"moved","seat":1,"move":"discard crab"}');
INSERT INTO public.journal VALUES ('SHRKSS', 34, 1798171234, '{"type":"moved","seat":2,"move":"flip 2"}');
INSERT INTO public.journal VALUES ('SHRKSS', 35, 1798171235, '{"type":"moved","seat":2,"move":"draw sea"}');
INSERT INTO public.journal VALUES ('SHRKSS', 36, 1798171236, '{"type":"moved","seat":2,"move":"pass"}');
INSERT INTO public.journal VALUES ('SHRKSS', 37, 1798171237, '{"type":"moved","seat":2,"move":"discard crab"}');
INSERT INTO public.journal VALUES ('SHRKSS', 38, 1798171238, '{"type":"moved","seat":0,"move":"flip 3"}');
INSERT INTO public.journal VALUES ('SHRKSS', 39, 1798171239, '{"type":"moved","seat":0,"move":"draw sea"}');
INSERT INTO public.journal VALUES ('SHRKSS', 40, 1798171240, '{"type":"moved","seat":0,"move":"pass"}');
INSERT INTO public.journal VALUES ('SHRKSS', 41, 1798171241, '{"type":"moved","seat":0,"move":"discard sea-star"}');
INSERT INTO public.journal VALUES ('SHRKSS', 42, 1798171242, '{"type":"moved","seat":1,"move":"flip 3"}');
INSERT INTO public.journal VALUES ('SHRKSS', 43, 1798171243, '{"type":"moved","seat":1,"move":"draw sea"}');
INSERT INTO public.journal VALUES ('SHRKSS', 44, 1798171244, '{"type":"moved","seat":1,"move":"pass"}');
INSERT INTO public.journal VALUES ('SHRKSS', 45, 1798171245, '{"type":"moved","seat":1,"move":"discard crab"}');
INSERT INTO public.journal VALUES ('SHRKSS', 46, 1798171246, '{"type":"moved","seat":2,"move":"flip 3"}');
INSERT INTO public.journal VALUES ('SHRKSS', 47, 1798171247, '{"type":"moved","seat":2,"move":"draw sea"}');
INSERT INTO public.journal VALUES ('SHRKSS', 48, 1798171248, '{"type":"moved","seat":2,"move":"pass"}');
INSERT INTO public.journal VALUES ('SHRKSS', 49, 1798171249, '{"type":"moved","seat":2,"move":"discard crab"}');
INSERT INTO public.journal VALUES ('SHRKSS', 50, 1798171250, '{"type":"moved","seat":0,"move":"flip 4"}');
INSERT INTO public.journal VALUES ('SHRKSS', 51, 1798171251, '{"type":"moved","seat":0,"move":"draw sea"}');
INSERT INTO public.journal VALUES ('SHRKSS', 52, 1798171252, '{"type":"moved","seat":0,"move":"pass"}');
INSERT INTO public.journal VALUES ('SHRKSS', 53, 1798171253, '{"type":"moved","seat":0,"move":"discard sea-star"}');
INSERT INTO public.journal VALUES ('SHRKSS', 54, 1798171254, '{"type":"answered","seat":2,"move":"shark 0 4"}');
INSERT INTO public.journal VALUES ('SHRKSS', 55, 1798171255, '{"type":"closed"}');
INSERT INTO public.journal VALUES ('SHRKSS', 56, 1798171256, '{"type":"seated","seats":[{"avatar":0,"member":"ana","name":"ana","stand_in":true},{"avatar":1,"member":"ben","name":"ben"},{"avatar":2,"member":"cy","name":"cy"}]}');
INSERT INTO public.journal VALUES ('SHRKSS', 57, 1798171257, '{"type":"hosted","member":"ben"}');
INSERT INTO public.journal VALUES ('RCRCRC', 1, 1798171201, '{"type":"opened","game":"pick-a-seal","options":{"last_round":"short","mistakes":"allowed"},"deck":[{"id":"small-autumn","name":"Small autumn","kind":"seal","points":1,"count":3,"pairs_with":null},{"id":"small-winter","name":"Small winter","kind":"seal","points":1,"count":3,"pairs_with":null},{"id":"small-fish-autumn","name":"Small fish autumn","kind":"seal","points":1,"count":3,"pairs_with":null},{"id":"small-fish-winter","name":"Small fish winter","kind":"seal","points":1,"count":3,"pairs_with":null},{"id":"small-goggles-autumn","name":"Small goggles autumn","kind":"seal","points":1,"count":3,"pairs_with":null},{"id":"small-goggles-winter","name":"Small goggles winter","kind":"seal","points":1,"count":3,"pairs_with":null},{"id":"small-goggles-fish-autumn","name":"Small goggles fish autumn","kind":"seal","points":1,"count":3,"pairs_with":null},{"id":"small-goggles-fish-winter","name":"Small goggles fish winter","kind":"seal","points":1,"count":3,"pairs_with":null},{"id":"small-arm-autumn","name":"Small arm autumn","kind":"seal","points":1,"count":3,"pairs_with":null},{"id":"small-arm-winter","name":"Small arm winter","kind":"seal","points":1,"count":3,"pairs_with":null},{"id":"small-arm-fish-autumn","name":"Small arm fish autumn","kind":"seal","points":1,"count":3,"pairs_with":null},{"id":"small-arm-fish-winter","name":"Small arm fish winter","kind":"seal","points":1,"count":3,"pairs_with":null},{"id":"small-arm-goggles-autumn","name":"Small arm goggles autumn","kind":"seal","points":1,"count":3,"pairs_with":null},{"id":"small-arm-goggles-winter","name":"Small arm goggles winter","kind":"seal","points":1,"count":3,"pairs_with":null},{"id":"small-arm-goggles-fish-autumn","name":"Small arm goggles fish autumn","kind":"seal","points":1,"count":3,"pairs_with":null},{"id":"small-arm-goggles-fish-winter","name":"Small arm goggles fish winter","kind":"seal","points":1,"count":3,"pairs_with":null},{"id":"big-autumn","name":"Big autumn","kind":"seal","points":1,"count":3,"pairs_with":null},{"id":"big-winter","name":"Big winter","kind":"seal","points":1,"count":3,"pairs_with":null},{"id":"big-fish-autumn","name":"Big fish autumn","kind":"seal","points":1,"count":3,"pairs_with":null},{"id":"big-fish-winter","name":"Big fish winter","kind":"seal","points":1,"count":3,"pairs_with":null},{"id":"big-goggles-autumn","name":"Big goggles autumn","kind":"seal","points":1,"count":3,"pairs_with":null},{"id":"big-goggles-winter","name":"Big goggles winter","kind":"seal","points":1,"count":3,"pairs_with":null},{"id":"big-goggles-fish-autumn","name":"Big goggles fish autumn","kind":"seal","points":1,"count":3,"pairs_with":null},{"id":"big-goggles-fish-winter","name":"Big goggles fish winter","kind":"seal","points":1,"count":3,"pairs_with":null},{"id":"big-arm-autumn","name":"Big arm autumn","kind":"seal","points":1,"count":3,"pairs_with":null},{"id":"big-arm-winter","name":"Big arm winter","kind":"seal","points":1,"count":3,"pairs_with":null},{"id":"big-arm-fish-autumn","name":"Big arm fish autumn","kind":"seal","points":1,"count":3,"pairs_with":null},{"id":"big-arm-fish-winter","name":"Big arm fish winter","kind":"seal","points":1,"count":3,"pairs_with":null},{"id":"big-arm-goggles-autumn","name":"Big arm goggles autumn","kind":"seal","points":1,"count":3,"pairs_with":null},{"id":"big-arm-goggles-winter","name":"Big arm goggles winter","kind":"seal","points":1,"count":3,"pairs_with":null},{"id":"big-arm-goggles-fish-autumn","name":"Big arm goggles fish autumn","kind":"seal","points":1,"count":3,"pairs_with":null},{"id":"big-arm-goggles-fish-winter","name":"Big arm goggles fish winter","kind":"seal","points":1,"count":3,"pairs_with":null}],"seats":[{"avatar":0,"member":"ana","name":"ana"},{"avatar":1},{"avatar":2,"level":"easy"}],"host":"ana","settings":{"pace":1.2,"window":6.0,"turn_clock":0.0,"hints":false,"walk_in":false}}');
INSERT INTO public.journal VALUES ('RCRCRC', 2, 1798171202, '{"type":"seated","seats":[{"avatar":0,"member":"ana","name":"ana"},{"avatar":1,"member":"ben","name":"ben"},{"avatar":2,"level":"easy"}]}');
INSERT INTO public.journal VALUES ('RCRCRC', 3, 1798171203, '{"type":"seated","seats":[{"avatar":0,"member":"ana","name":"ana"},{"avatar":1,"member":"ben","name":"ben","help":"head_start"},{"avatar":2,"level":"easy"}]}');
INSERT INTO public.journal VALUES ('RCRCRC', 4, 1798171204, '{"type":"seated","seats":[{"avatar":0,"member":"ana","name":"ana","help":"lit"},{"avatar":1,"member":"ben","name":"ben","help":"head_start"},{"avatar":2,"level":"easy"}]}');
INSERT INTO public.journal VALUES ('RCRCRC', 5, 1798171205, '{"type":"started","seats":[{"avatar":0,"member":"ana","name":"ana","help":"lit"},{"avatar":1,"member":"ben","name":"ben","help":"head_start"},{"avatar":2,"level":"easy"}],"seed":"1","order":[0,0,16,17,15,0,1,1,1,2,2,2,3,3,3,4,4,4,5,5,5,6,6,6,7,7,7,8,8,8,9,9,9,10,10,10,11,11,11,12,12,12,13,13,13,14,14,14,15,15,16,16,17,17,18,18,18,19,19,19,20,20,20,21,21,21,22,22,22,23,23,23,24,24,24,25,25,25,26,26,26,27,27,27,28,28,28,29,29,29,30,30,30,31,31,31]}');
INSERT INTO public.journal VALUES ('RCRCRC', 6, 1798171206, '{"type":"advanced"}');
INSERT INTO public.journal VALUES ('RCRCRC', 7, 1798171207, '{"type":"moved","seat":1,"move":"grab 0"}');
INSERT INTO public.journal VALUES ('RCRCRC', 8, 1798171208, '{"type":"released"}');
INSERT INTO public.journal VALUES ('RCRCRC', 9, 1798171209, '{"type":"moved","seat":0,"move":"frozen"}');
INSERT INTO public.journal VALUES ('RCRCRC', 10, 1798171210, '{"type":"readied","member":"ana"}');
INSERT INTO public.journal VALUES ('SHLLSS', 1, 1798171201, '{"type":"opened","game":"sound-to-sea","options":{"standstill_draw":true,"discard_blackbeard":false,"first_turn_draw":false,"hand_size":7,"bonus_points":15,"late_seat_points":0},"deck":[{"id":"sea-turtle","name":"Sea Turtle","kind":"wildlife","points":1,"count":4,"pairs_with":null},{"id":"wild-horse","name":"Wild Horse","kind":"wildlife","points":1,"count":4,"pairs_with":null},{"id":"pelican","name":"Pelican","kind":"wildlife","points":1,"count":4,"pairs_with":null},{"id":"ghost-crab","name":"Ghost Crab","kind":"wildlife","points":1,"count":4,"pairs_with":null},{"id":"sea-oats","name":"Sea Oats","kind":"plant","points":2,"count":4,"pairs_with":null},{"id":"live-oak","name":"Live Oak","kind":"plant","points":2,"count":4,"pairs_with":null},{"id":"blanket-flower","name":"Blanket Flower","kind":"plant","points":2,"count":4,"pairs_with":null},{"id":"prickly-pear","name":"Prickly Pear","kind":"plant","points":2,"count":4,"pairs_with":null},{"id":"scotch-bonnet","name":"Scotch Bonnet","kind":"shell","points":2,"count":4,"pairs_with":null},{"id":"whelk","name":"Whelk","kind":"shell","points":2,"count":4,"pairs_with":null},{"id":"scallop","name":"Scallop","kind":"shell","points":2,"count":4,"pairs_with":null},{"id":"sand-dollar","name":"Sand Dollar","kind":"shell","points":2,"count":4,"pairs_with":null},{"id":"lighthouse","name":"Lighthouse","kind":"landmark","points":3,"count":4,"pairs_with":null},{"id":"sand-dune","name":"Sand Dune","kind":"landmark","points":3,"count":4,"pairs_with":null},{"id":"fishing-pier","name":"Fishing Pier","kind":"landmark","points":3,"count":4,"pairs_with":null},{"id":"shipwreck","name":"Shipwreck","kind":"landmark","points":3,"count":4,"pairs_with":null},{"id":"sunset","name":"Sunset","kind":"sound-to-sea","points":4,"count":2,"pairs_with":"wave"},{"id":"wave","name":"Wave","kind":"sound-to-sea","points":4,"count":2,"pairs_with":"sunset"},{"id":"x","name":"X","kind":"x","points":-2,"count":8,"pairs_with":null},{"id":"blackbeard","name":"Blackbeard","kind":"blackbeard","points":-10,"count":2,"pairs_with":null}],"seats":[{"avatar":0,"member":"ana","name":"ana"},{"avatar":1,"member":"ana","name":"Abuela Ñ"},{"avatar":2,"level":"normal"}],"host":"ana","settings":{"pace":1.2,"window":6.0,"turn_clock":0.0,"hints":false,"walk_in":false}}');
INSERT INTO public.journal VALUES ('SHLLSS', 2, 1798171202, '{"type":"configured","options":{"standstill_draw":true,"discard_blackbeard":false,"first_turn_draw":false,"hand_size":3,"bonus_points":15,"late_seat_points":0},"settings":{"pace":1.2,"window":6.0,"turn_clock":30.0,"hints":false,"walk_in":false}}');
INSERT INTO public.journal VALUES ('SHLLSS', 3, 1798171203, '{"type":"configured","deck":[{"id":"gull","name":"Gull","kind":"bird","points":1,"count":4,"pairs_with":null},{"id":"tern","name":"Tern","kind":"bird","points":2,"count":4,"pairs_with":null},{"id":"kelp","name":"Kelp","kind":"plant","points":3,"count":4,"pairs_with":null},{"id":"reed","name":"Reed","kind":"plant","points":1,"count":4,"pairs_with":null}]}');
INSERT INTO public.journal VALUES ('SHLLSS', 4, 1798171204, '{"type":"started","seats":[{"avatar":0,"member":"ana","name":"ana"},{"avatar":1,"member":"ana","name":"Abuela Ñ"},{"avatar":2,"level":"normal"}],"seed":"1"}');
INSERT INTO public.journal VALUES ('SHLLSS', 5, 1798171205, '{"type":"moved","seat":0,"move":"ask 1 plant"}');
INSERT INTO public.journal VALUES ('SHLLSS', 6, 1798171206, '{"type":"moved","seat":1,"move":"give reed"}');
INSERT INTO public.journal VALUES ('SHLLSS', 7, 1798171207, '{"type":"moved","seat":1,"move":"ask 0 plant"}');
INSERT INTO public.journal VALUES ('SHLLSS', 8, 1798171208, '{"type":"moved","seat":0,"move":"give reed"}');
INSERT INTO public.journal VALUES ('SHLLSS', 9, 1798171209, '{"type":"moved","seat":1,"move":"draw deck"}');
INSERT INTO public.journal VALUES ('SHLLSS', 10, 1798171210, '{"type":"moved","seat":2,"move":"ask 1 plant"}');
INSERT INTO public.journal VALUES ('SHLLSS', 11, 1798171211, '{"type":"moved","seat":1,"move":"give kelp"}');
INSERT INTO public.journal VALUES ('SHLLSS', 12, 1798171212, '{"type":"moved","seat":2,"move":"draw deck"}');
INSERT INTO public.journal VALUES ('SHLLSS', 13, 1798171213, '{"type":"moved","seat":0,"move":"draw deck"}');
INSERT INTO public.journal VALUES ('SHLLSS', 14, 1798171214, '{"type":"moved","seat":0,"move":"draw deck"}');
INSERT INTO public.journal VALUES ('SHLLSS', 15, 1798171215, '{"type":"moved","seat":0,"move":"ask 2 plant"}');
INSERT INTO public.journal VALUES ('SHLLSS', 16, 1798171216, '{"type":"moved","seat":2,"move":"give reed"}');
INSERT INTO public.journal VALUES ('SHLLSS', 17, 1798171217, '{"type":"moved","seat":0,"move":"draw deck"}');
INSERT INTO public.journal VALUES ('SHLLSS', 18, 1798171218, '{"type":"moved","seat":0,"move":"draw deck"}');
INSERT INTO public.journal VALUES ('SHLLSS', 19, 1798171219, '{"type":"moved","seat":0,"move":"draw deck"}');
INSERT INTO public.journal VALUES ('SHLLSS', 20, 1798171220, '{"type":"moved","seat":1,"move":"ask 2 bird"}');
INSERT INTO public.journal VALUES ('SHLLSS', 21, 1798171221, '{"type":"moved","seat":2,"move":"give gull"}');
INSERT INTO public.journal VALUES ('SHLLSS', 22, 1798171222, '{"type":"moved","seat":2,"move":"ask 1 bird"}');
INSERT INTO public.journal VALUES ('SHLLSS', 23, 1798171223, '{"type":"moved","seat":1,"move":"give gull"}');
INSERT INTO public.journal VALUES ('SHLLSS', 24, 1798171224, '{"type":"moved","seat":0,"move":"ask 2 bird"}');
INSERT INTO public.journal VALUES ('SHLLSS', 25, 1798171225, '{"type":"moved","seat":2,"move":"give gull"}');
INSERT INTO public.journal VALUES ('SHLLSS', 26, 1798171226, '{"type":"reopened","seats":[{"avatar":1,"member":"ana","name":"Abuela Ñ"},{"avatar":2,"level":"normal"},{"avatar":0,"member":"ana","name":"ana","wins":1}]}');
INSERT INTO public.journal VALUES ('SHLLSS', 27, 1798171227, '{"type":"started","seats":[{"avatar":1,"member":"ana","name":"Abuela Ñ"},{"avatar":2,"level":"normal"},{"avatar":0,"member":"ana","name":"ana","wins":1}],"seed":"2"}');
INSERT INTO public.journal VALUES ('SHLLSS', 28, 1798171228, '{"type":"moved","seat":0,"move":"ask 1 bird"}');
INSERT INTO public.journal VALUES ('SHLLSS', 29, 1798171229, '{"type":"undone"}');
INSERT INTO public.schema_version VALUES (1);
ALTER TABLE ONLY public.journal
    ADD CONSTRAINT journal_pkey PRIMARY KEY (code, "position");
ALTER TABLE ONLY public.leases
    ADD CONSTRAINT leases_pkey PRIMARY KEY (code);
ALTER TABLE ONLY public.servers
    ADD CONSTRAINT servers_pkey PRIMARY KEY (id);
CREATE INDEX holders ON public.leases USING btree (server);
CREATE INDEX openings ON public.journal USING btree (stored_at) WHERE ("position" = 1);
