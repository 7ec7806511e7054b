-- A variant with one solution is now rated too.
DROP INDEX puzzles_to_rate;
CREATE INDEX puzzles_to_rate ON puzzles (id) WHERE is_unique AND rating IS NULL;
