"""Search, and the fields that a model is shown."""

import pytest

from nl2sql.errors import InputError
from nl2sql.schema.catalog import Catalog, Column, Table
from nl2sql.schema.concepts import Concepts
from nl2sql.schema.meanings import Grounded
from nl2sql.schema.retrieval import Retriever
from nl2sql.search import Index

EMBEDDER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
DOCUMENTS = ["收盘价 ClosePrice", "员工人数", "现金分红总额", "注册地址"]


def test_bm25_reads_chinese_and_joined_english():
    index = Index("test", DOCUMENTS, None)
    assert index.nearest("去年分红多少", 1) == [2]
    assert index.nearest("close prices", 5) == [0]
    assert index.nearest("？", 5) == Index("test", [], None).nearest("分红", 5) == []


def test_an_embedder_finds_what_shares_no_word_and_its_vectors_persist(tmp_path, monkeypatch):
    for extra in ("chromadb", "torch", "transformers"):
        pytest.importorskip(extra)
    from huggingface_hub import try_to_load_from_cache

    from nl2sql import search

    if not try_to_load_from_cache(EMBEDDER, "config.json"):
        pytest.skip(f"{EMBEDDER} is not downloaded")
    assert Index("test", DOCUMENTS, tmp_path, EMBEDDER).nearest("how many employees", 1) == [1]

    embedded, embed = [], search.embed
    monkeypatch.setattr(search, "embed", lambda name, texts: embedded.extend(texts) or embed(name, texts))
    assert Index("test", ["商誉", *DOCUMENTS[1:]], tmp_path, EMBEDDER).nearest("registered address", 1) == [3]
    assert embedded == ["商誉", "registered address"]

    (damaged := tmp_path / "damaged" / "vectors").mkdir(parents=True)
    (damaged / "chroma.sqlite3").write_text("not a database" * 100)
    assert Index("test", DOCUMENTS, damaged.parent, EMBEDDER).nearest("how many employees", 1) == [1]
    with pytest.raises(InputError, match="Cannot load the embedder"):
        Index("test", DOCUMENTS, tmp_path, str(tmp_path)).nearest("分红", 1)


@pytest.mark.parametrize(
    ("questions", "needs"),
    [
        (["安井食品2020年的毛利率"], ["LC_IncomeStatementAll.OperatingRevenue", "LC_IncomeStatementAll.OperatingCost"]),
        (["2021年有几次担保", "最大的一笔是给谁的"], ["LC_Warrant.SecuredParty", "LC_Warrant.LatestGuaranteeSum"]),
        (["港股里收盘价最高的是哪只"], ["CS_HKStockPerformance.ClosePrice", "HK_SecuMain.SecuAbbr"]),
        (["Who is the legal representative of 603290?"], ["LC_StockArchives.LegalRepr"]),
    ],
)
def test_needed_fields_come_early(demo, questions, needs):
    indexes = demo.parts.indexes
    *earlier, last = map(indexes.grounder.ground, questions)
    assert set(needs) <= {column.ref for column in indexes.retriever.fields(last, earlier, 25)}


def test_among_300_near_twins_the_table_and_its_join_partner_are_shown():
    def table(name, label, *columns):
        return Table(name, label=label, columns=[Column(name, *column) for column in columns])

    tables = [
        table(f"sales{n}", f"{n}号门店销售", ("amount", "number", "销售金额"), ("seller", "integer", "店员编号"))
        for n in range(300)
    ]
    tables.append(table("people", "名册", ("id", "integer"), ("who", "text", "姓名"), ("XGRQ", "timestamp")))
    tables[217].columns[1].references = "people.id"
    question = "217号门店销售金额最高的是谁"
    shown = Retriever(Catalog(tables), Concepts({}, {})).fields(Grounded(question, question, "zh", ()))
    refs = {column.ref for column in shown}
    assert len(shown) <= 80
    assert {"sales217.amount", "sales217.seller", "people.id", "people.who"} <= refs
    assert "people.XGRQ" not in refs
