-- A dump of a version 1 database, which every later release must open whole. Never change it.
PRAGMA application_id = 1130460264;
PRAGMA user_version = 1;
PRAGMA journal_mode = wal;
BEGIN TRANSACTION;
CREATE TABLE events (
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        number INTEGER NOT NULL,
        uptime_ms INTEGER NOT NULL,
        kind TEXT NOT NULL,
        colour TEXT,
        text TEXT NOT NULL,
        turn INTEGER NOT NULL,
        moves INTEGER NOT NULL,
        secret_hash TEXT NOT NULL,
        PRIMARY KEY (game, number)
    ) WITHOUT ROWID;
INSERT INTO "events" VALUES(1,1,7,'seated','light','Zoë 🏰 ''x''',0,0,'35fd969c3eb57cca8fde44957dea184ae09a28c95025f6f84eb3683460d6c791');
INSERT INTO "events" VALUES(2,1,64,'seated','dark','Ann',0,0,'6341a8850bbad1b8cce1f2d1a9bf2aa72f23eef7ad84aabc49888e8cf1f462ba');
INSERT INTO "events" VALUES(2,2,75,'seated','light','Ben',0,0,'db0bb0a4ce92ef53db42f21cf1e228c1d9b4e7b74212f264161ba1728a1c2e93');
INSERT INTO "events" VALUES(2,3,78,'move','dark','a4,c4,a5,b5,c5',1,0,'');
INSERT INTO "events" VALUES(2,4,82,'move','light','d1,e1,f1,d2,f2',2,0,'');
INSERT INTO "events" VALUES(2,5,85,'move','dark','g8,g9,h9,g10',3,0,'');
INSERT INTO "events" VALUES(2,6,86,'move','light','c1,b2,c2,b3',4,0,'');
INSERT INTO "events" VALUES(2,7,387,'move','dark','h5,g6,h6,i6,h7',5,0,'');
INSERT INTO "events" VALUES(2,8,390,'move','light','i1,h2,i2,i3',6,0,'');
INSERT INTO "events" VALUES(2,9,391,'move','dark','e8,f8,d9,e9,d10',7,0,'');
INSERT INTO "events" VALUES(2,10,394,'move','light','b7,b8,c8,a9,b9',8,0,'');
INSERT INTO "events" VALUES(2,11,398,'move','dark','g2,f3,g3,h3,f4',9,0,'');
INSERT INTO "events" VALUES(2,12,401,'move','light','b6,c6,c7',10,0,'');
INSERT INTO "events" VALUES(2,13,403,'move','dark','h4,i4,i5',11,0,'');
INSERT INTO "events" VALUES(2,14,406,'move','light','i7,h8,i8,j8,i9',12,0,'');
INSERT INTO "events" VALUES(2,15,410,'move','dark','e2,d3,e3',13,0,'');
INSERT INTO "events" VALUES(2,16,414,'move','light','j1,j2,j3',14,0,'');
INSERT INTO "events" VALUES(2,17,418,'move','dark','a10,b10,c10',15,0,'');
INSERT INTO "events" VALUES(2,18,421,'move','light','d4,d5',16,0,'');
INSERT INTO "events" VALUES(2,19,427,'move','dark','g1,h1',17,0,'');
INSERT INTO "events" VALUES(2,20,430,'move','light','a1,b1,a2',18,0,'');
INSERT INTO "events" VALUES(2,21,434,'move','dark','j4,j5',19,0,'');
INSERT INTO "events" VALUES(2,22,437,'move','light','j10',20,0,'');
INSERT INTO "events" VALUES(2,23,439,'move','dark','g7',21,0,'');
INSERT INTO "events" VALUES(2,24,442,'move','light','b4',22,0,'');
INSERT INTO "events" VALUES(2,25,444,'move','dark','d8',23,0,'');
INSERT INTO "events" VALUES(2,26,446,'move','light','f9,f10',24,0,'');
INSERT INTO "events" VALUES(2,27,446,'end',NULL,'score',0,0,'');
INSERT INTO "events" VALUES(2,28,449,'offer','dark','rematch',0,0,'');
INSERT INTO "events" VALUES(2,29,451,'rematch',NULL,'bth2tnq4w695',0,0,'');
INSERT INTO "events" VALUES(3,1,451,'seated','dark','Ben',0,0,'db0bb0a4ce92ef53db42f21cf1e228c1d9b4e7b74212f264161ba1728a1c2e93');
INSERT INTO "events" VALUES(3,2,451,'seated','light','Ann',0,0,'6341a8850bbad1b8cce1f2d1a9bf2aa72f23eef7ad84aabc49888e8cf1f462ba');
INSERT INTO "events" VALUES(4,1,458,'seated','dark','Ann',0,0,'a5e2297581e902cbbb75acad42a5a22fea0a7ceb5fc04e7adb3b22aef2013d10');
INSERT INTO "events" VALUES(4,2,460,'seated','light','Ben',0,0,'959fbbda405238db5958abaf302b7b2a9285f345475f4789ccf42c4054e0623e');
INSERT INTO "events" VALUES(4,3,465,'move','light','b4,a5,b5,c5,d5,b6',1,0,'');
INSERT INTO "events" VALUES(4,4,468,'move','dark','d6,c7,d7,b8,c8',2,0,'');
INSERT INTO "events" VALUES(4,5,471,'end','light','resigned',0,0,'');
INSERT INTO "events" VALUES(5,1,477,'seated','dark','Ann',0,0,'495b954c19ac237ace97cac0d2ad5dc76cee5cb2831a7a2be45606b52f40880b');
INSERT INTO "events" VALUES(5,2,478,'seated','light','Ben',0,0,'1bd7699179f59602d8f1b3db848a399dcaf3009070d340fc50e4c452ca70f4ec');
INSERT INTO "events" VALUES(5,3,480,'move','light','b4,a5,b5,c5,d5,b6',1,0,'');
INSERT INTO "events" VALUES(5,4,481,'end',NULL,'cancelled',0,0,'');
INSERT INTO "events" VALUES(6,1,485,'seated','dark','Ann',0,0,'582b4d85fcf1647b5917e7e8ba2f522da5ef01bb4ebcd2bee7ac4c9855b38768');
INSERT INTO "events" VALUES(6,2,489,'seated','light','Ben',0,0,'d11774b83ed958ef31eef806e3c7c8e722ba274c3841a0e2904ddd27eef9c1ee');
INSERT INTO "events" VALUES(6,3,492,'move','light','b4,a5,b5,c5,d5,b6',1,0,'');
INSERT INTO "events" VALUES(6,4,495,'move','dark','d6,c7,d7,b8,c8',2,0,'');
INSERT INTO "events" VALUES(6,5,1505,'end','dark','time',0,0,'');
INSERT INTO "events" VALUES(7,1,1521,'seated','dark','Ann',0,0,'a9c1c4527eed7fe2c2971d4778a416139a132c52eae3da28070a19a031f61f28');
INSERT INTO "events" VALUES(7,2,1531,'seated','light','Ben',0,0,'91b444686846f8727e012e7da07d1a67c5d2edbeba82bdcc0fddcf9cffd136b0');
INSERT INTO "events" VALUES(7,3,1541,'move','light','f6,e7,f7,g7,h7,f8',1,0,'');
INSERT INTO "events" VALUES(7,4,1547,'move','dark','g8,f9,g9,g10,h10',2,0,'');
INSERT INTO "events" VALUES(7,5,1551,'move','light','c7,b8,c8,a9,b9',3,0,'');
INSERT INTO "events" VALUES(7,6,1555,'move','dark','c3,b4,c4,a5,b5',4,0,'');
INSERT INTO "events" VALUES(7,7,1561,'move','light','e3,f3,f4,e5,f5',5,0,'');
INSERT INTO "events" VALUES(7,8,1567,'move','dark','c1,b2,c2',6,0,'');
INSERT INTO "events" VALUES(7,9,1575,'move','light','c9,d9,d10,e10',7,0,'');
INSERT INTO "events" VALUES(7,10,1576,'move','dark','h8,i8,j8',8,0,'');
INSERT INTO "events" VALUES(7,11,1578,'move','light','i4,j4,h5,i5,i6',9,0,'');
INSERT INTO "events" VALUES(7,12,1581,'move','dark','b6,c6,a7,b7',10,0,'');
INSERT INTO "events" VALUES(7,13,1588,'move','light','i2,j2,i3,j3',11,0,'');
INSERT INTO "events" VALUES(7,14,1594,'move','dark','e1,f1,g1,e2,g2',12,0,'');
INSERT INTO "events" VALUES(7,15,1603,'move','light','d2,d3,d4',13,0,'');
INSERT INTO "events" VALUES(7,16,1606,'move','dark','g3,h3,g4,h4',14,0,'');
INSERT INTO "events" VALUES(7,17,1613,'move','light','g5,g6,h6',15,0,'');
INSERT INTO "events" VALUES(7,18,1619,'move','dark','d8,e8,e9',16,0,'');
INSERT INTO "events" VALUES(7,19,1622,'move','light','h1,i1,h2',17,0,'');
INSERT INTO "events" VALUES(7,20,1625,'move','dark','j5,j6',18,0,'');
INSERT INTO "events" VALUES(7,21,1631,'move','light','d6,e6',19,0,'');
INSERT INTO "events" VALUES(7,22,1639,'move','dark','c5,d5',20,0,'');
INSERT INTO "events" VALUES(7,23,1641,'move','light','i7,j7/j5',21,0,'');
INSERT INTO "events" VALUES(7,24,1644,'move','dark','d7',22,0,'');
INSERT INTO "events" VALUES(7,25,1646,'move','light','f2',23,0,'');
INSERT INTO "events" VALUES(7,26,1650,'move','dark','f10',24,0,'');
INSERT INTO "events" VALUES(7,27,1654,'move','light','d1',25,0,'');
INSERT INTO "events" VALUES(7,28,1658,'move','dark','a2,a3,b3,a4',26,0,'');
INSERT INTO "events" VALUES(7,29,1658,'round',NULL,'',0,0,'');
INSERT INTO "events" VALUES(7,30,1661,'move','dark','g2,f3,g3,h3,i3,g4',27,0,'');
INSERT INTO "events" VALUES(7,31,1667,'move','light','h5,i5,g6,h6,h7',28,0,'');
INSERT INTO "events" VALUES(7,32,1670,'move','dark','f8,d9,e9,f9,e10',29,0,'');
INSERT INTO "events" VALUES(7,33,1674,'move','light','a4,c4,a5,b5,c5',30,0,'');
INSERT INTO "events" VALUES(7,34,1877,'offer','dark','takeback',0,0,'');
INSERT INTO "events" VALUES(7,35,1882,'takeback','dark','',31,2,'');
INSERT INTO "events" VALUES(7,36,1884,'move','dark','f8,d9,e9,f9,e10',32,0,'');
INSERT INTO "events" VALUES(7,37,1885,'offer','dark','takeback',0,0,'');
INSERT INTO "events" VALUES(7,38,1890,'declined','light','',0,0,'');
INSERT INTO "events" VALUES(7,39,1892,'offer','light','takeback',0,0,'');
CREATE TABLE games (
        key INTEGER PRIMARY KEY,
        id TEXT NOT NULL UNIQUE,
        rules TEXT NOT NULL,
        clock_seconds INTEGER,
        clock_increment INTEGER,
        previews INTEGER NOT NULL,
        listed INTEGER NOT NULL,
        stage TEXT NOT NULL CHECK (stage IN ('unplayed', 'playing', 'over')),
        staged_at INTEGER NOT NULL -- Unix time of the change of stage, or of an unplayed game's last event
    );
INSERT INTO "games" VALUES(1,'mhh2jpkygs9f','balanced',NULL,NULL,1,1,'unplayed',1798202435);
INSERT INTO "games" VALUES(2,'vaegp9cqknba','wood',86400,5,0,0,'over',1798202436);
INSERT INTO "games" VALUES(3,'bth2tnq4w695','wood',86400,5,0,0,'unplayed',1798202436);
INSERT INTO "games" VALUES(4,'pkgxtzj91zcn','standard',NULL,NULL,1,0,'over',1798202436);
INSERT INTO "games" VALUES(5,'phb8tkgs7rtn','standard',NULL,NULL,1,0,'unplayed',1798202436);
INSERT INTO "games" VALUES(6,'c8m03b55hxs4','standard',1,0,1,0,'over',1798202437);
INSERT INTO "games" VALUES(7,'1ptgjnb5cfj7','tabletop',86400,5,1,0,'playing',1798202437);
CREATE TABLE server (uptime_ms INTEGER NOT NULL, heartbeats INTEGER NOT NULL);
INSERT INTO "server" VALUES(1916,2);
CREATE INDEX games_by_stage ON games (stage, staged_at);
COMMIT;
