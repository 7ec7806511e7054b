-- A puzzle that isn't listed is reached only by its owner, and by the random key in its link. It
-- keeps that key when it is published, so that a link which was sent earlier still works.
ALTER TABLE puzzles ADD COLUMN is_listed INTEGER NOT NULL DEFAULT 1;
ALTER TABLE puzzles ADD COLUMN link_key TEXT;
-- When it was last published, if that was not when it was saved.
ALTER TABLE puzzles ADD COLUMN listed_at INTEGER;
CREATE UNIQUE INDEX puzzles_by_link_key ON puzzles (link_key) WHERE link_key IS NOT NULL;

ALTER TABLE deleted ADD COLUMN is_listed INTEGER NOT NULL DEFAULT 1;
ALTER TABLE deleted ADD COLUMN link_key TEXT;
ALTER TABLE deleted ADD COLUMN listed_at INTEGER;

-- The catalogue now knows which puzzles have no solution.
DROP INDEX puzzles_unsolvable;

-- The browsers that have joined another's puzzles: the hash of each one's key, and whose it joined.
CREATE TABLE devices (key BLOB PRIMARY KEY, owner BLOB NOT NULL) STRICT, WITHOUT ROWID;
CREATE INDEX devices_by_owner ON devices (owner);

-- The code by which another browser joins an owner's puzzles.
CREATE TABLE device_codes (owner BLOB PRIMARY KEY, code TEXT NOT NULL UNIQUE) STRICT, WITHOUT ROWID;
