"""What changes seldom: masters, places, profiles, industries, concepts, funds, index members and the calendar."""

from datetime import date, timedelta

from nl2sql.ingest.demo.world import DAYS, FIRST, MAINLAND_DAYS, Row, Rows, Security

MASTERS = {"hk": "HK_SecuMain", "us": "US_SecuMain"}
# Each concept's class and subclass.
CONCEPTS = {
    "预制菜": ("消费", "新消费"),
    "品牌消费": ("消费", "新消费"),
    "智能家居": ("科技", "智能终端"),
    "芯片": ("科技", "硬科技"),
    "人工智能": ("科技", "硬科技"),
    "金融科技": ("科技", "数字经济"),
    "新能源汽车": ("制造", "新能源"),
    "储能": ("制造", "新能源"),
    "光伏": ("制造", "新能源"),
    "创新药": ("健康", "医药创新"),
    "国企改革": ("政策", "改革"),
}
CONCEPT_CODES = {name: code for code, name in enumerate(CONCEPTS, 11001)}
FUND_TYPES = {"股票型": 1101, "混合型": 1103, "债券型": 1105, "货币型": 1109}
INDEX_MEMBERS = {"沪深300": ("0", "3", "6"), "上证50": ("600", "601"), "创业板指": ("3",)}  # by how their codes begin
RECLASSIFIED = date(2021, 7, 30)  # 申万 2021 replaces 申万 2014


def reference_rows(securities: list[Security]) -> Rows:
    stocks, funds, indexes = ([one for one in securities if one.kind == kind] for kind in ("stock", "fund", "index"))
    for security in securities:
        yield MASTERS.get(security.kind, "SecuMain"), _master(security)
    yield from _profiles(stocks)
    yield from _industries(stocks)
    yield from _concepts(stocks)
    yield from _funds(funds)
    for index in indexes:
        for stock in stocks:
            if stock["code"].startswith(INDEX_MEMBERS[index["name"]]):
                left = date(2019, 6, 17) if "ST" in stock["name"] else None
                dates = {"InDate": max(stock.listed + timedelta(365), index.listed), "OutDate": left}
                keys = {"IndexInnerCode": index.inner, "SecuInnerCode": stock.inner, "Flag": int(not left)}
                yield "LC_IndexComponent", {**keys, **dates}
    trading = set(MAINLAND_DAYS)
    for day in DAYS:
        yield "QT_TradingDayNew", {"TradingDate": day, "IfTradingDay": 1 if day in trading else 2, "SecuMarket": 83}


def _master(security: Security) -> Row:
    if security.kind == "stock":
        market, category = "83" if security["code"].startswith("6") else "90", "1"
    else:
        market, category = security["market"], security["category"]
    return {
        "InnerCode": security.inner,
        "CompanyCode": security.company,
        "SecuCode": security["code"],
        "SecuAbbr": security["name"],
        "ChiName": security["full_name"],
        "ChiNameAbbr": security["name"],
        "EngName": security["english"],
        "ChiSpelling": security["initials"],
        "SecuMarket": int(market) if market else None,
        "SecuCategory": int(category),
        "ListedDate": security.listed if market else None,
        "ListedSector": security.sector,
        "ListedState": 1 if market else 9,
    }


def _profiles(stocks: list[Security]) -> Rows:
    parents: dict[str, str] = {stock["province"]: "" for stock in stocks}
    parents |= {stock["city"]: stock["province"] for stock in stocks if stock["city"] not in parents}
    areas = {name: code for code, name in enumerate(parents, 144001)}
    for name, parent in parents.items():
        above = {
            "FirstLevelCode": 2000 if parent else 1000,
            "ParentNode": areas.get(parent),
            "ParentName": parent or None,
        }
        yield "LC_AreaCode", {"AreaInnerCode": areas[name], "AreaChiName": name, **above}
    for stock in stocks:
        dice, place = (
            stock.dice("profile"),
            stock["city"] if stock["city"] == stock["province"] else stock["province"] + stock["city"],
        )
        row = {
            "CompanyCode": stock.company,
            "ChiName": stock["full_name"],
            "AShareAbbr": stock["name"],
            "AStockCode": stock["code"],
            "State": areas[stock["province"]],
            "CityCode": areas[stock["city"]],
            "RegAddr": f"{place}示例路{dice.randint(1, 300)}号",
            "OfficeAddr": f"{place}示例大厦{dice.randint(2, 40)}层",
            "EstablishmentDate": stock.listed - timedelta(dice.randint(700, 4000)),
            "LegalConsultant": stock.firm("律师事务所"),
            "AccountingFirm": stock.firm("会计师事务所"),
            "BusinessMajor": f"{stock['industry'].split('/')[-1].rstrip('Ⅲ')}相关的产品和服务",
            "Email": f"ir@{stock['initials'].lower()}.example",
            "Website": f"www.{stock['initials'].lower()}.example",
        }
        yield (
            "LC_StockArchives",
            row | {post: stock.person(post) for post in ("LegalRepr", "GeneralManager", "SecretaryBD")},
        )


def _industries(stocks: list[Security]) -> Rows:
    for stock in stocks:
        levels = ("FirstIndustryName", "SecondIndustryName", "ThirdIndustryName")
        row: Row = dict(zip(levels, stock["industry"].split("/"), strict=True))
        row |= {"CompanyCode": stock.company, "InfoPublDate": stock.listed}
        yield "LC_ExgIndustry", row | {"Standard": 24, "IfPerformed": 2, "CancelDate": RECLASSIFIED}
        yield "LC_ExgIndustry", row | {"Standard": 38, "IfPerformed": 1}


def _concepts(stocks: list[Security]) -> Rows:
    for name, (top, middle) in CONCEPTS.items():
        names = {"ConceptName": name, "SubclassName": middle, "ClassName": top}
        yield "LC_ConceptList", {"ConceptCode": CONCEPT_CODES[name], "BeginDate": FIRST, "ConceptState": 1, **names}
    for stock in stocks:
        dice, start = stock.dice("concepts"), max(stock.listed, FIRST)
        current = stock["concepts"].split("/") if stock["concepts"] else []
        former = [dice.choice([name for name in CONCEPTS if name not in current])] if dice.random() < 0.3 else []
        for name in current + former:
            joined = start + timedelta(dice.randint(0, 300))
            left = joined + timedelta(dice.randint(60, 300)) if name in former else None
            row = {"InnerCode": stock.inner, "ConceptCode": CONCEPT_CODES[name], "IndiState": int(not left)}
            yield "LC_COConcept", {**row, "InDate": joined, "OutDate": left}


def _funds(funds: list[Security]) -> Rows:
    companies = {fund["company"]: fund for fund in funds}
    codes = {name: code for code, name in enumerate(companies, 41001)}
    for name, fund in companies.items():
        dice = fund.dice("company")
        company = {
            "InvestAdvisorCode": codes[name],
            "InvestAdvisorName": f"{name}管理有限公司",
            "InvestAdvisorAbbrName": name,
            "LegalRepr": fund.person("LegalRepr"),
            "EstablishmentDate": date(1998, 3, 2) + timedelta(dice.randint(0, 1200)),
            "RegCapital": dice.randint(12, 30) * 10_000_000,
        }
        yield "MF_InvestAdvisorOutline", company
    for fund in funds:
        row = {
            "InnerCode": fund.inner,
            "SecuCode": fund["code"],
            "EstablishmentDate": fund.listed,
            "Manager": fund.person("Manager"),
            "InvestAdvisorCode": codes[fund["company"]],
            "FundTypeCode": FUND_TYPES[fund["type"]],
            "FundType": fund["type"],
            "FoundedSize": fund.dice("size").randint(300_000_000, 7_000_000_000),
        }
        yield "MF_FundArchives", row
