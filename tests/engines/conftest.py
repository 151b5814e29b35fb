"""One small table of awkward values, on every engine."""

import duckdb
import pytest

from nl2sql.settings import Settings
from nl2sql.warehouse import open_warehouse
from tests.engines.copies import copy_of

SAMPLE = """
CREATE TABLE "行情" (
    id BIGINT, "名称" TEXT, g BIGINT, n BIGINT, "收盘价(元)" DOUBLE, x DOUBLE, d DATE, ts TIMESTAMP, iso TEXT);
COMMENT ON TABLE "行情" IS '日行情'; COMMENT ON COLUMN "行情"."收盘价(元)" IS '收盘价';
INSERT INTO "行情" SELECT id, name, g, n, price, x, d, d + INTERVAL 12 HOUR, STRFTIME(d, '%Y-%m-%d 12:00:00.000')
FROM (VALUES
    (1, '万科A', 1, 7, 10.125, 2.5, DATE '2019-12-29'), (2, '万科a', 1, 2, 2.625, -2.5, DATE '2019-12-31'),
    (3, ' TCL_科技 ', 1, NULL, 1.005, 0, DATE '2020-01-31'), (4, '100%', 1, -7, NULL, 1e10, DATE '2020-02-29'),
    (5, 'O''Neil\\', 2, 0, 33.83, NULL, DATE '2020-03-31'), (6, NULL, 2, 3, 41.2, 0.1, DATE '2020-12-31'),
    (7, '平安', 2, 3, 12.5, 0.1, DATE '2021-01-03'), (8, '平安', 3, 1, 7, 0.7, NULL)) AS t(id, name, g, n, price, x, d)
"""


@pytest.fixture(scope="session")
def sample_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("sample") / "sample.duckdb"
    with duckdb.connect(str(path)) as connection:
        connection.execute(SAMPLE)
    return path


@pytest.fixture(scope="session")
def embedded(sample_file):
    warehouse = open_warehouse(str(sample_file), Settings())
    yield warehouse
    warehouse.close()


@pytest.fixture(scope="session", params=["sqlite", "mysql", "postgres", "trino"])
def engine(request):
    return request.param


@pytest.fixture(scope="session")
def sample_url(sample_file, engine, tmp_path_factory):
    with copy_of(sample_file, engine, tmp_path_factory.mktemp(engine)) as url:
        yield url


@pytest.fixture(scope="session")
def remote(sample_url):
    warehouse = open_warehouse(sample_url, Settings())
    yield warehouse
    warehouse.close()
