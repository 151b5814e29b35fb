-- A dialect, a statement, then => and a part of the message.
-- Writes and other statements
duckdb DROP TABLE 行情 => one read-only query
duckdb SELECT 1; DROP TABLE 行情 => one read-only query
mysql SELECT 1; SELECT 2 => one read-only query
postgres WITH gone AS (DELETE FROM 行情 RETURNING *) SELECT * FROM gone => read-only
duckdb WITH a AS (SELECT 1) INSERT INTO 行情 (id) SELECT * FROM a => one read-only query
duckdb SELECT 1 INTO made => one read-only query
mysql SELECT id FROM 行情 INTO OUTFILE 'out.csv' => Cannot read
mysql SELECT id FROM 行情 FOR UPDATE => one read-only query
duckdb COPY 行情 TO 'out.csv' => one read-only query
duckdb ATTACH 'other.duckdb' => one read-only query
duckdb EXPLAIN ANALYZE SELECT 1 => one read-only query
sqlite PRAGMA writable_schema = 1 => one read-only query
mysql SHOW TABLES => nl2sql schema
mysql ; => empty
-- Files, the server and its settings
duckdb SELECT * FROM read_csv('in.csv') => not files or table functions
duckdb SELECT * FROM 'in.csv' => no table in.csv
duckdb SELECT * FROM 行情, duckdb_settings() => not files or table functions
duckdb SELECT * FROM query('SELECT 1') => not files or table functions
duckdb SELECT current_setting('temp_directory') => not allowed
duckdb SELECT * FROM information_schema.tables => no table tables
sqlite SELECT sql FROM sqlite_master => no table sqlite_master
sqlite SELECT load_extension('x') => not allowed
postgres SELECT pg_read_file('in.csv') => not allowed
postgres SELECT pg_catalog.pg_sleep(1) => not allowed
postgres SELECT nextval('s') => not allowed
postgres SELECT query_to_xml('SELECT * FROM vault', true, true, '') => not allowed
postgres SELECT CAST('vault' AS regclass) => not allowed
mysql SELECT LOAD_FILE('in.csv') => not allowed
mysql SELECT id FROM 行情 WHERE SLEEP(1) = 0 => not allowed
mysql SELECT BENCHMARK(1000000000, 1) => not allowed
mysql SELECT @@datadir => not allowed
mysql SELECT CURRENT_USER() => not allowed
duckdb SELECT DATE_TRUNC('day'', d), pg_sleep(1), (''', d) FROM 行情 => not allowed
-- Hidden tables and columns
duckdb SELECT * FROM vault => no table vault
duckdb WITH a AS (SELECT * FROM nowhere) SELECT * FROM a => no table nowhere
duckdb WITH vault AS (SELECT * FROM vault) SELECT * FROM vault => no table vault
duckdb WITH RECURSIVE vault AS (SELECT * FROM vault UNION ALL SELECT 1) SELECT * FROM vault => no table vault
duckdb SELECT * FROM (WITH vault AS (SELECT 1) SELECT * FROM vault) a, vault => no table vault
duckdb SELECT 1 ORDER BY (SELECT MAX(x) FROM vault) => no table vault
duckdb SELECT 1 LIMIT (SELECT MAX(x) FROM vault) => no table vault
duckdb SELECT * FROM (VALUES ((SELECT MAX(x) FROM vault))) v (x) => no table vault
duckdb SELECT salary FROM staff => no column salary
duckdb SELECT name FROM staff ORDER BY salary => no column salary
duckdb SELECT * FROM staff => hidden columns
duckdb FROM staff => hidden columns
duckdb SELECT a FROM (SELECT s.* FROM staff s) t (a, b) => hidden columns
duckdb SELECT b FROM staff AS s (a, b) => rename
duckdb SELECT staff FROM staff => no column staff
duckdb SELECT COLUMNS('sal.*') FROM staff => not allowed
duckdb SELECT #2 FROM staff => not allowed
-- Mistakes, with hints
mysql SELECT 1 FROM report => nearest are reports
mysql SELECT profits FROM reports => nearest are profit
mysql SELECT r.profit FROM 行情 r => profit is in reports
mysql SELECT q.id FROM 行情 r => It has: r
mysql SELECT id FROM 行情 a, 行情 b => Write a.id or b.id
mysql SELECT id FROM 行情 WHERE id IN (SELECT id FROM reports) => no column id in reports
mysql SELECT MAX(x), d FROM 行情 => ORDER BY ... DESC LIMIT 1
mysql SELECT g, d, MAX(x) FROM 行情 GROUP BY g => neither in GROUP BY
mysql SELECT DISTINCT g FROM 行情 ORDER BY d => cannot be sorted by
mysql SELECT id FROM 行情 WHERE ts <= '2021-02-29' => not a date
mysql SELECT WEEK(d, 5) FROM 行情 => modes
mysql SELECT id FROM 行情 WHERE => line 1
mysql SELECT 'open FROM 行情 => not closed
mysql SELECT WEEKDAY() => Cannot read
