<?xml version="1.0" encoding="UTF-8"?>
<!-- What people call things. An entry counts only where the data holds what `of` names.
     name: any of `of` (a name or ticker); if several companies are there, the word is ambiguous.
     several: all of `of` at once. value: for each column, the first of `of` that it holds. -->
<pack>
  <name of="贵州茅台" words="茅台|茅子|Moutai|Maotai|Kweichow Moutai"/>
  <name of="五粮液" words="五梁液|Wuliangye"/>
  <name of="泸州老窖" words="老窖|Luzhou Laojiao"/>
  <name of="山西汾酒" words="汾酒|Fenjiu|Shanxi Fenjiu"/>
  <name of="洋河股份" words="洋河|Yanghe"/>
  <name of="古井贡酒" words="古井贡|古井"/>
  <name of="青岛啤酒" words="青啤|Tsingtao|Tsingtao Brewery"/>
  <name of="重庆啤酒" words="重啤"/>
  <name of="伊利股份" words="伊利|Yili"/>
  <name of="蒙牛乳业" words="蒙牛|Mengniu"/>
  <name of="海天味业" words="海天|酱油茅|Haitian"/>
  <name of="双汇发展" words="双汇|Shuanghui"/>
  <name of="牧原股份" words="牧原|猪茅|Muyuan"/>
  <name of="温氏股份" words="温氏|Wens"/>
  <name of="安井食品" words="安井|Anjoy|Anjoy Foods"/>
  <name of="安琪酵母" words="安琪|Angel Yeast"/>
  <name of="涪陵榨菜" words="榨菜茅|Fuling Zhacai"/>
  <name of="金龙鱼" words="油茅|Arawana"/>
  <name of="农夫山泉" words="Nongfu Spring"/>
  <name of="中国中免|中国国旅" words="中免|免税茅|China Tourism Group Duty Free|China Duty Free"/>
  <name of="工商银行" words="工行|宇宙行|中国工商银行|ICBC"/>
  <name of="农业银行" words="农行|中国农业银行|Agricultural Bank of China|AgBank"/>
  <name of="建设银行" words="建行|中国建设银行|CCB|China Construction Bank"/>
  <name of="中国银行" words="中行|Bank of China|BOC"/>
  <name of="交通银行" words="交行|Bank of Communications|BoCom"/>
  <name of="邮储银行" words="邮储|中国邮政储蓄银行|PSBC|Postal Savings Bank"/>
  <name of="招商银行" words="招行|China Merchants Bank|CMB"/>
  <name of="浦发银行" words="浦发|SPD Bank|SPDB"/>
  <name of="兴业银行" words="Industrial Bank"/>
  <name of="兴业银行|兴业证券" words="兴业"/>
  <name of="民生银行" words="Minsheng Bank|China Minsheng Bank"/>
  <name of="光大银行" words="Everbright Bank|China Everbright Bank"/>
  <name of="中信银行" words="CITIC Bank|China CITIC Bank"/>
  <name of="平安银行" words="平银|深发展|Ping An Bank"/>
  <name of="宁波银行" words="宁行|Bank of Ningbo"/>
  <name of="北京银行" words="Bank of Beijing"/>
  <name of="南京银行" words="Bank of Nanjing"/>
  <name of="上海银行" words="Bank of Shanghai"/>
  <name of="华夏银行" words="Huaxia Bank"/>
  <name of="中国平安" words="平安保险|平安集团|Ping An Insurance"/>
  <name of="中国平安|平安银行" words="平安|Ping An"/>
  <name of="中国人寿" words="国寿|China Life"/>
  <name of="中国太保" words="太保|太平洋保险|CPIC|China Pacific Insurance"/>
  <name of="中国人保" words="人保|PICC"/>
  <name of="新华保险" words="新华人寿|New China Life"/>
  <name of="友邦保险" words="友邦|AIA"/>
  <name of="中信证券" words="CITIC Securities"/>
  <name of="中信证券|中信银行|中信建投" words="中信|CITIC"/>
  <name of="中信建投" words="建投|中信建投证券|China Securities|CSC Financial"/>
  <name of="华泰证券" words="华泰|Huatai|Huatai Securities"/>
  <name of="国泰君安|国泰海通" words="国君|Guotai Junan"/>
  <name of="海通证券" words="海通|Haitong|Haitong Securities"/>
  <name of="广发证券" words="广发|GF Securities"/>
  <name of="招商证券" words="招证|China Merchants Securities"/>
  <name of="申万宏源" words="Shenwan Hongyuan"/>
  <name of="中金公司" words="中金|CICC"/>
  <name of="中国银河" words="银河证券|China Galaxy"/>
  <name of="东方财富" words="东财|券茅|East Money|Eastmoney"/>
  <name of="同花顺" words="Hithink"/>
  <name of="香港交易所" words="港交所|HKEX"/>
  <name of="汇丰控股" words="汇丰|汇丰银行|HSBC"/>
  <name of="中国石油|中国石油股份" words="中石油|PetroChina"/>
  <name of="中国石化|中国石油化工股份" words="中石化|Sinopec"/>
  <name of="中国海油|中国海洋石油" words="中海油|CNOOC"/>
  <name of="中国神华" words="神华|Shenhua|China Shenhua"/>
  <name of="陕西煤业" words="陕煤|Shaanxi Coal"/>
  <name of="兖矿能源|兖州煤业" words="兖矿|兖煤|Yankuang"/>
  <name of="长江电力" words="长电|Yangtze Power|China Yangtze Power"/>
  <name of="华能国际" words="Huaneng Power"/>
  <name of="中国核电" words="China National Nuclear Power"/>
  <name of="中国广核" words="中广核|CGN Power"/>
  <name of="紫金矿业" words="紫金|Zijin|Zijin Mining"/>
  <name of="山东黄金" words="Shandong Gold"/>
  <name of="江西铜业" words="江铜|Jiangxi Copper"/>
  <name of="中国铝业" words="中铝|Chalco"/>
  <name of="洛阳钼业" words="洛钼|CMOC"/>
  <name of="厦门钨业" words="厦钨|Xiamen Tungsten"/>
  <name of="北方稀土" words="Northern Rare Earth"/>
  <name of="赣锋锂业" words="赣锋|Ganfeng|Ganfeng Lithium"/>
  <name of="天齐锂业" words="天齐|Tianqi|Tianqi Lithium"/>
  <name of="华友钴业" words="华友|Huayou Cobalt"/>
  <name of="宝钢股份" words="宝钢|Baosteel"/>
  <name of="鞍钢股份" words="鞍钢|Angang Steel"/>
  <name of="包钢股份" words="包钢"/>
  <name of="首钢股份" words="首钢|Shougang"/>
  <name of="海螺水泥" words="海螺|水泥茅|Conch Cement|Anhui Conch"/>
  <name of="万华化学" words="万华|化工茅|Wanhua|Wanhua Chemical"/>
  <name of="恒力石化" words="恒力|Hengli Petrochemical"/>
  <name of="荣盛石化" words="Rongsheng Petrochemical"/>
  <name of="东方雨虹" words="雨虹|Oriental Yuhong"/>
  <name of="福耀玻璃" words="福耀|Fuyao|Fuyao Glass"/>
  <name of="万科A|万科企业" words="万科|Vanke|China Vanke"/>
  <name of="保利发展|保利地产" words="保利|保利地产|Poly Developments"/>
  <name of="招商蛇口" words="招蛇|China Merchants Shekou"/>
  <name of="碧桂园" words="Country Garden"/>
  <name of="中国恒大" words="恒大|Evergrande"/>
  <name of="融创中国" words="融创|Sunac"/>
  <name of="龙湖集团" words="龙湖|Longfor"/>
  <name of="中国建筑" words="中建|China State Construction"/>
  <name of="中国中铁" words="中铁|China Railway Group"/>
  <name of="中国铁建" words="中铁建|铁建|CRCC"/>
  <name of="中国交建" words="中交建|CCCC"/>
  <name of="中国电建" words="电建|PowerChina"/>
  <name of="中国中车" words="中车|CRRC"/>
  <name of="中国船舶" words="中船|CSSC"/>
  <name of="三一重工" words="三一|Sany|Sany Heavy"/>
  <name of="中联重科" words="中联|Zoomlion"/>
  <name of="徐工机械" words="徐工|XCMG"/>
  <name of="潍柴动力" words="潍柴|Weichai|Weichai Power"/>
  <name of="汇川技术" words="汇川|Inovance"/>
  <name of="国电南瑞" words="南瑞|NARI"/>
  <name of="美的集团" words="美的|Midea|Midea Group"/>
  <name of="格力电器" words="格力|Gree|Gree Electric"/>
  <name of="海尔智家|青岛海尔" words="海尔|Haier|Haier Smart Home"/>
  <name of="比亚迪|比亚迪股份" words="迪王|BYD"/>
  <name of="上汽集团" words="上汽|SAIC|SAIC Motor"/>
  <name of="广汽集团" words="广汽|GAC"/>
  <name of="长城汽车" words="Great Wall Motor"/>
  <name of="长安汽车" words="长安|Changan|Changan Automobile"/>
  <name of="吉利汽车" words="吉利|Geely"/>
  <name of="宇通客车" words="宇通|Yutong"/>
  <name of="宁德时代" words="宁德|宁王|CATL"/>
  <name of="亿纬锂能" words="亿纬|EVE Energy"/>
  <name of="隆基绿能|隆基股份" words="隆基|隆基股份|光伏茅|LONGi"/>
  <name of="通威股份" words="通威|Tongwei"/>
  <name of="阳光电源" words="Sungrow"/>
  <name of="金风科技" words="金风|Goldwind"/>
  <name of="恒瑞医药" words="恒瑞|药茅|Hengrui|Hengrui Medicine|Hengrui Pharma"/>
  <name of="迈瑞医疗" words="迈瑞|械茅|Mindray"/>
  <name of="药明康德" words="药明|WuXi AppTec"/>
  <name of="药明生物" words="WuXi Biologics"/>
  <name of="爱尔眼科" words="爱尔|眼茅|Aier|Aier Eye"/>
  <name of="片仔癀" words="片仔黄|Pien Tze Huang"/>
  <name of="云南白药" words="白药|Yunnan Baiyao"/>
  <name of="同仁堂" words="Tongrentang|Tong Ren Tang"/>
  <name of="复星医药" words="Fosun Pharma"/>
  <name of="智飞生物" words="智飞|Zhifei"/>
  <name of="东阿阿胶" words="阿胶|Dong-E-E-Jiao"/>
  <name of="百济神州" words="百济|BeiGene"/>
  <name of="海康威视" words="海康|安防茅|Hikvision"/>
  <name of="大华股份" words="大华|Dahua"/>
  <name of="京东方A" words="京东方|BOE|BOE Technology"/>
  <name of="TCL科技|TCL集团" words="TCL"/>
  <name of="立讯精密" words="立讯|Luxshare"/>
  <name of="歌尔股份" words="歌尔|歌尔声学|Goertek"/>
  <name of="工业富联" words="富联|富士康|Foxconn Industrial Internet"/>
  <name of="中兴通讯" words="中兴|ZTE"/>
  <name of="中芯国际" words="中芯|SMIC"/>
  <name of="北方华创" words="NAURA"/>
  <name of="韦尔股份" words="韦尔|Will Semiconductor"/>
  <name of="兆易创新" words="兆易|GigaDevice"/>
  <name of="三安光电" words="三安|Sanan"/>
  <name of="科大讯飞" words="讯飞|iFlytek"/>
  <name of="用友网络" words="用友|Yonyou"/>
  <name of="金山办公" words="Kingsoft Office"/>
  <name of="恒生电子" words="Hundsun"/>
  <name of="分众传媒" words="分众|Focus Media"/>
  <name of="中国联通" words="联通|China Unicom"/>
  <name of="中国移动" words="中移动|China Mobile"/>
  <name of="中国电信" words="China Telecom"/>
  <name of="顺丰控股" words="顺丰|SF Holding|SF Express"/>
  <name of="中远海控" words="海控|COSCO Shipping Holdings"/>
  <name of="中国国航" words="国航|Air China"/>
  <name of="南方航空" words="南航|China Southern|China Southern Airlines"/>
  <name of="中国东航|东方航空" words="东航|东方航空|China Eastern|China Eastern Airlines"/>
  <name of="春秋航空" words="Spring Airlines"/>
  <name of="上海机场" words="Shanghai Airport"/>
  <name of="大秦铁路" words="大秦|Daqin Railway"/>
  <name of="上港集团" words="上港|SIPG"/>
  <name of="永辉超市" words="永辉|Yonghui"/>
  <name of="苏宁易购|ST易购" words="苏宁|Suning"/>
  <name of="腾讯控股" words="腾讯|鹅厂|Tencent"/>
  <name of="阿里巴巴" words="阿里|Alibaba"/>
  <name of="美团" words="美团点评|Meituan"/>
  <name of="小米集团" words="小米|Xiaomi"/>
  <name of="京东|京东集团" words="京东|京东商城|JD.com"/>
  <name of="百度|百度集团" words="百度|Baidu"/>
  <name of="网易" words="猪厂|NetEase"/>
  <name of="快手" words="Kuaishou"/>
  <name of="拼多多" words="Pinduoduo"/>
  <name of="哔哩哔哩" words="B站|Bilibili"/>
  <name of="携程|携程网|携程集团" words="携程|携程网|Ctrip|Trip.com"/>
  <name of="爱奇艺" words="iQIYI"/>
  <name of="唯品会" words="Vipshop"/>
  <name of="新东方" words="New Oriental"/>
  <name of="蔚来|蔚来汽车" words="蔚来|蔚来汽车"/>
  <name of="小鹏汽车" words="小鹏|XPeng"/>
  <name of="理想汽车" words="理想|Li Auto"/>
  <name of="联想集团" words="联想|Lenovo"/>
  <name of="安踏体育" words="安踏|Anta"/>
  <name of="李宁" words="Li Ning"/>
  <name of="波司登" words="Bosideng"/>
  <name of="海底捞" words="Haidilao"/>
  <name of="阅文集团" words="阅文|China Literature"/>
  <name of="舜宇光学科技" words="舜宇|舜宇光学|Sunny Optical"/>
  <name of="中国宝安" words="宝安集团|China Baoan"/>
  <name of="深科技" words="长城开发|Kaifa"/>
  <name of="大悦城" words="Grandjoy"/>
  <name of="许继电气" words="许继|XJ Electric"/>
  <name of="铜陵有色" words="Tongling Nonferrous"/>
  <name of="风华高科" words="Fenghua Advanced"/>
  <name of="恒逸石化" words="恒逸|Hengyi Petrochemical"/>
  <name of="中航西飞" words="西飞|AVIC Xi'an Aircraft"/>
  <name of="中航沈飞" words="沈飞|AVIC Shenyang Aircraft"/>
  <name of="航发动力" words="AECC Aviation Power"/>
  <name of="华菱钢铁" words="华菱|Valin Steel"/>
  <name of="隆平高科" words="隆平|Longping High-Tech"/>
  <name of="大族激光" words="大族|Han's Laser"/>
  <name of="美年健康" words="美年|美年大健康|Meinian"/>
  <name of="横店东磁" words="东磁|DMEGC"/>
  <name of="太阳纸业" words="Sun Paper"/>
  <name of="韵达股份" words="韵达|韵达快递|Yunda"/>
  <name of="圆通速递" words="圆通|圆通快递|YTO|YTO Express"/>
  <name of="中通快递" words="ZTO Express"/>
  <name of="德邦股份" words="德邦快递|德邦物流|Deppon"/>
  <name of="TCL中环|中环股份" words="中环股份|TCL Zhonghuan"/>
  <name of="通富微电" words="通富|Tongfu Microelectronics"/>
  <name of="鱼跃医疗" words="鱼跃|Yuwell"/>
  <name of="东山精密" words="Dongshan Precision"/>
  <name of="四维图新" words="NavInfo"/>
  <name of="索菲亚" words="Suofeiya"/>
  <name of="中公教育" words="中公|Offcn"/>
  <name of="欣旺达" words="Sunwoda"/>
  <name of="卓胜微" words="Maxscend"/>
  <name of="爱美客" words="医美茅|Imeik"/>
  <name of="中远海能" words="COSCO Shipping Energy"/>
  <name of="海信视像" words="Hisense Visual"/>
  <name of="海信家电" words="Hisense Home Appliances"/>
  <name of="福田汽车" words="北汽福田|Foton|Foton Motor"/>
  <name of="上海家化" words="家化|Jahwa|Shanghai Jahwa"/>
  <name of="华夏幸福" words="China Fortune Land"/>
  <name of="康美药业|ST康美" words="康美药业|Kangmei"/>
  <name of="老凤祥" words="Lao Feng Xiang"/>
  <name of="四川长虹" words="长虹|Changhong"/>
  <name of="通化东宝" words="Tonghua Dongbao"/>
  <name of="三峡能源" words="Three Gorges Renewables"/>
  <name of="新城控股" words="Seazen"/>
  <name of="京沪高铁" words="Beijing-Shanghai High Speed Railway"/>
  <name of="汇顶科技" words="汇顶|Goodix"/>
  <name of="科沃斯" words="Ecovacs"/>
  <name of="珀莱雅" words="Proya"/>
  <name of="欧派家居" words="欧派|Oppein"/>
  <name of="瑞芯微" words="Rockchip"/>
  <name of="益丰药房" words="益丰|益丰大药房|Yifeng Pharmacy"/>
  <name of="东鹏饮料" words="东鹏特饮|Eastroc"/>
  <name of="澜起科技" words="澜起|Montage Technology"/>
  <name of="中微公司" words="中微半导体|AMEC"/>
  <name of="石头科技" words="Roborock"/>
  <name of="康希诺" words="康希诺生物|CanSino"/>
  <name of="青农商行" words="青岛农商行|青岛农商银行"/>
  <name of="常熟银行" words="常熟农商行|常熟农商银行"/>
  <name of="西安银行" words="Bank of Xi'an"/>
  <name of="江苏银行" words="Bank of Jiangsu"/>
  <name of="上海电气" words="Shanghai Electric"/>
  <name of="华能水电" words="华能澜沧江|Huaneng Hydropower"/>
  <name of="三六零" words="奇虎360|奇虎|Qihoo"/>
  <name of="东方证券" words="Orient Securities"/>
  <name of="国信证券" words="Guosen|Guosen Securities"/>
  <name of="中煤能源" words="中煤|China Coal|China Coal Energy"/>
  <name of="绿地控股" words="绿地|绿地集团|Greenland Holdings"/>
  <name of="中国中冶" words="中冶|MCC"/>
  <name of="中国重工" words="China Shipbuilding Industry"/>
  <name of="金科股份" words="金科|金科地产|Jinke"/>
  <name of="杰瑞股份" words="杰瑞|Jereh"/>
  <name of="兴发集团" words="兴发|Xingfa"/>
  <name of="国药股份|国药一致" words="国药"/>
  <name of="海信家电|海信视像" words="海信|Hisense"/>
  <name of="华峰化学|华峰测控" words="华峰"/>
  <name of="华能国际|华能水电" words="华能|Huaneng"/>
  <name of="中国外运" words="中外运|Sinotrans"/>
  <name of="卧龙电驱" words="卧龙|Wolong"/>
  <name of="长川科技" words="长川"/>
  <name of="立昂微" words="立昂微电子"/>
  <name of="石药集团" words="石药|CSPC"/>
  <name of="平安好医生" words="Ping An Good Doctor"/>
  <name of="华润啤酒" words="China Resources Beer"/>
  <name of="华润置地" words="China Resources Land"/>
  <name of="金蝶国际" words="金蝶|Kingdee"/>
  <name of="阿里健康" words="Alibaba Health|AliHealth"/>
  <name of="泡泡玛特" words="Pop Mart"/>
  <name of="好未来" words="学而思|TAL Education"/>
  <name of="华住|华住集团" words="华住集团|华住酒店|Huazhu|H World"/>
  <name of="名创优品" words="名创|Miniso"/>
  <name of="腾讯音乐" words="Tencent Music"/>
  <name of="贝壳" words="贝壳找房|Beike|KE Holdings"/>
  <name of="微博" words="新浪微博|Weibo"/>
  <name of="汽车之家" words="Autohome"/>
  <name of="百胜中国" words="Yum China"/>
  <name of="途牛" words="Tuniu"/>
  <name of="WMT" words="沃尔玛|Walmart"/>
  <name of="TSLA" words="特斯拉|Tesla"/>
  <name of="AAPL" words="苹果|苹果公司|Apple"/>
  <name of="MSFT" words="微软|Microsoft"/>
  <name of="GOOGL|GOOG" words="谷歌|Google|Alphabet"/>
  <name of="AMZN" words="亚马逊|Amazon"/>
  <name of="NVDA" words="英伟达|Nvidia"/>
  <name of="META|Facebook" words="脸书|Facebook"/>
  <name of="NFLX" words="奈飞|网飞|Netflix"/>
  <name of="INTC" words="英特尔|Intel"/>
  <name of="TSM" words="台积电|TSMC"/>
  <name of="BRK.B|BRK.A" words="伯克希尔|Berkshire|Berkshire Hathaway"/>
  <name of="KO" words="可口可乐|Coca-Cola"/>
  <name of="JPM" words="摩根大通|小摩|JPMorgan"/>
  <name of="天弘余额宝|天弘余额宝货币" words="余额宝|Yu'e Bao|Yuebao"/>
  <name of="易方达基金" words="易方达|E Fund"/>
  <name of="华夏基金" words="ChinaAMC"/>
  <name of="博时基金" words="博时|Bosera"/>
  <name of="嘉实基金" words="嘉实|Harvest Fund"/>
  <name of="汇添富基金" words="汇添富|China Universal"/>
  <name of="工银瑞信基金" words="工银瑞信|工银基金|ICBC Credit Suisse"/>
  <name of="富国基金" words="富国|Fullgoal"/>
  <name of="鹏华基金" words="鹏华|Penghua"/>
  <name of="天弘基金" words="天弘|Tianhong"/>
  <name of="南方基金" words="China Southern Asset Management"/>
  <name of="广发基金" words="GF Fund"/>
  <name of="招商基金" words="China Merchants Fund"/>
  <name of="国泰基金" words="Guotai Fund"/>
  <name of="华安基金" words="HuaAn Fund"/>
  <name of="上证指数|上证综指|上证综合指数" words="沪指|沪综指|上证综指|上证指数|Shanghai Composite|SSE Composite"/>
  <name of="深证成指|深证成份指数" words="深成指|深圳成指|深指|Shenzhen Component"/>
  <name of="创业板指" words="创指|创业板指数|ChiNext Index"/>
  <name of="沪深300" words="HS300|CSI300|CSI 300"/>
  <name of="中证500" words="ZZ500|CSI500|CSI 500"/>
  <name of="中证1000" words="CSI 1000"/>
  <name of="上证50" words="SSE 50|SZ50"/>
  <name of="科创50" words="STAR 50"/>
  <name of="中证白酒" words="白酒指数|CSI Baijiu|CSI Liquor"/>
  <name of="中证银行" words="CSI Banks"/>
  <name of="申万医药生物" words="申万医药指数"/>
  <name of="恒生指数" words="恒指|Hang Seng Index"/>

  <several of="中国石油|中国石化" words="两桶油"/>
  <several of="中国石油|中国石化|中国海油" words="三桶油"/>
  <several of="工商银行|农业银行|中国银行|建设银行" words="四大行|工农中建|四大国有银行|big four banks"/>
  <several of="工商银行|农业银行|中国银行|建设银行|交通银行" words="五大行|工农中建交"/>
  <several of="工商银行|农业银行|中国银行|建设银行|交通银行|邮储银行" words="六大行"/>
  <several of="中国国航|南方航空|东航" words="三大航"/>
  <several of="中国移动|中国联通|中国电信" words="三大运营商"/>
  <several of="蔚来|小鹏汽车|理想汽车" words="蔚小理"/>
  <several of="贵州茅台|五粮液" words="茅五"/>
  <several of="贵州茅台|五粮液|泸州老窖" words="茅五泸"/>
  <several of="美的集团|格力电器|海尔" words="白电三巨头|家电三巨头"/>

  <value of="证券|证券公司" words="证券业|券商|broker|brokerage|securities firm"/>
  <value of="银行" words="银行业|bank|banking"/>
  <value of="保险" words="保险业|险企|insurer|insurance"/>
  <value of="白酒" words="baijiu|liquor"/>
  <value of="啤酒" words="beer|brewer"/>
  <value of="食品饮料" words="food and beverage"/>
  <value of="医药生物|生物医药" words="医药|pharma|pharmaceutical"/>
  <value of="家用电器" words="家电|home appliance"/>
  <value of="白色家电" words="白电|white goods"/>
  <value of="黑色家电" words="黑电"/>
  <value of="房地产" words="房地产业|地产|房企|real estate|property developer"/>
  <value of="有色金属" words="有色|non-ferrous metal"/>
  <value of="国防军工" words="军工|defense|defence"/>
  <value of="非银金融" words="非银|non-bank financial"/>
  <value of="交通运输" words="交运|transportation"/>
  <value of="农林牧渔" words="agriculture"/>
  <value of="电力设备" words="电新|power equipment"/>
  <value of="基础化工" words="化工|chemical"/>
  <value of="石油石化" words="oil and petrochemical"/>
  <value of="公用事业" words="utility"/>
  <value of="建筑材料" words="建材|building material"/>
  <value of="建筑装饰" words="construction"/>
  <value of="机械设备" words="机械|machinery"/>
  <value of="商贸零售" words="零售|retail"/>
  <value of="纺织服饰|纺织服装" words="纺服|textile"/>
  <value of="轻工制造" words="轻工"/>
  <value of="社会服务" words="社服"/>
  <value of="计算机" words="computer"/>
  <value of="电子" words="electronics"/>
  <value of="通信" words="telecom"/>
  <value of="传媒" words="media"/>
  <value of="汽车|汽车整车" words="车企|automaker|automobile"/>
  <value of="钢铁|普钢" words="钢企|钢铁|steel"/>
  <value of="煤炭|煤炭开采" words="煤企|煤炭|coal"/>
  <value of="半导体" words="semiconductor"/>
  <value of="空运|航空运输" words="航司|航空公司|airline"/>
  <value of="水泥" words="cement"/>
  <value of="生猪养殖" words="养猪|猪企|pig farming|hog farming"/>
  <value of="火力发电" words="火电|thermal power"/>
  <value of="水力发电" words="水电|hydropower"/>
  <value of="核力发电" words="nuclear power"/>
  <value of="国有大型银行" words="国有大行|国有行"/>
  <value of="股份制银行" words="股份行"/>
  <value of="城商行" words="城市商业银行"/>
  <value of="农商行" words="农村商业银行"/>
  <value of="调味发酵品" words="调味品|condiment"/>
  <value of="乳品" words="乳制品|乳企|dairy"/>
  <value of="医疗研发外包" words="CXO"/>
  <value of="印制电路板" words="PCB"/>
  <value of="集成电路封测" words="封测"/>
  <value of="汽车零部件" words="汽零|auto parts"/>
  <value of="美容护理" words="美护"/>
  <value of="中药" words="traditional Chinese medicine"/>
  <value of="医疗器械" words="medical device"/>
  <value of="消费电子" words="consumer electronics"/>
  <value of="工程机械" words="construction machinery"/>
  <value of="环保" words="environmental protection"/>
  <value of="医美概念" words="医美"/>
  <value of="稀土永磁" words="rare earth"/>
  <value of="免税店" words="免税概念|duty free"/>
  <value of="氢能源" words="氢能|hydrogen"/>
  <value of="粤港澳大湾区" words="大湾区|Greater Bay Area"/>
  <value of="雄安新区" words="雄安|Xiong'an"/>
  <value of="虚拟现实" words="VR|virtual reality"/>
  <value of="网络游戏" words="网游|online game"/>
  <value of="区块链" words="blockchain"/>
  <value of="云计算" words="cloud computing"/>
  <value of="元宇宙" words="metaverse"/>
  <value of="碳中和" words="carbon neutrality"/>
  <value of="一带一路" words="Belt and Road"/>
  <value of="新能源汽车|新能源车" words="新能源车|新能源汽车|electric vehicle"/>
  <value of="锂电池" words="锂电|lithium battery"/>
  <value of="光伏|光伏设备" words="photovoltaic"/>
  <value of="储能" words="energy storage"/>
  <value of="人工智能" words="AI概念|artificial intelligence"/>
  <value of="互联网金融" words="互金|internet finance"/>
  <value of="减持计划" words="减持|股东减持|计划减持|拟减持|打算减持"/>
  <value of="增持计划" words="增持|股东增持|计划增持|拟增持|打算增持"/>
  <value of="前十大流通股东" words="流通股东|十大流通股东"/>
  <value of="新进股东" words="新进"/>
  <value of="增持的股东" words="增持"/>
  <value of="减持的股东" words="减持"/>
  <value of="非公开增发" words="定增|定向增发|非公开发行|非公开发行股票|private placement"/>
  <value of="非公开增发配套融资" words="定增|定向增发|非公开发行|非公开发行股票|private placement"/>
  <value of="实施股权激励" words="用于股权激励"/>
  <value of="实施员工持股计划" words="用于员工持股计划|用于员工持股"/>
  <value of="银行授信" words="授信"/>
  <value of="中标" words="中标项目"/>
  <value of="作为被告" words="被起诉|被诉|当被告"/>
  <value of="作为原告" words="提起诉讼|当原告"/>
  <value of="股权冻结" words="冻结|股份冻结|股份被冻结|股权被冻结|司法冻结"/>
  <value of="股票质押式回购" words="质押式回购"/>
  <value of="年度股东大会" words="年度股东会|股东年会|AGM"/>
  <value of="临时股东大会" words="临时股东会|临时|EGM"/>
  <value of="正面" words="利好|利好消息|正面消息|positive news"/>
  <value of="负面" words="利空|利空消息|负面消息|negative news"/>
  <value of="民营企业" words="民企|民营"/>
  <value of="中央企业" words="央企"/>
  <value of="地方国有企业" words="地方国企"/>
  <value of="中国证券金融股份有限公司" words="证金|证金公司"/>
  <value of="中央汇金资产管理有限责任公司" words="汇金资管|中央汇金资管"/>
  <value of="梧桐树投资平台有限责任公司" words="梧桐树|梧桐树投资"/>
  <value of="中国证券监督管理委员会" words="证监会|中国证监会|CSRC"/>
  <value of="中国人民银行" words="央行|人民银行|人行|PBOC"/>
  <value of="一级行业" words="申万一级|申万一级行业"/>
  <value of="二级行业" words="申万二级|申万二级行业"/>
  <value of="三级行业" words="申万三级|申万三级行业"/>
  <value of="离退休人数" words="离退休|退休人员|退休员工|离退休人员|离退休职工"/>
  <value of="合并报表" words="合并|合并口径"/>
  <value of="母公司报表" words="母公司|母公司口径"/>
  <value of="债券型" words="债基|债券基金|债券型基金|bond fund"/>
  <value of="股票型" words="股基|股票基金|股票型基金|equity fund|stock fund"/>
  <value of="混合型" words="混基|混合基金|混合型基金|hybrid fund|mixed fund"/>
  <value of="货币型|货币市场型" words="货基|货币基金|货币型基金|money market fund"/>
  <value of="指数型" words="指基|指数基金|指数型基金|index fund"/>
  <value of="上海证券交易所" words="上交所|沪市|Shanghai Stock Exchange"/>
  <value of="深圳证券交易所" words="深交所|深市|Shenzhen Stock Exchange"/>
  <value of="北京证券交易所" words="北交所|Beijing Stock Exchange"/>
  <value of="香港联交所|香港联合交易所" words="联交所|Hong Kong Stock Exchange"/>
  <value of="纽约证券交易所" words="纽交所|NYSE"/>
  <value of="纳斯达克证券交易所" words="纳斯达克|Nasdaq"/>
  <value of="创业板" words="ChiNext"/>
  <value of="科创板" words="STAR Market"/>
  <value of="主板" words="main board"/>
  <value of="内蒙古|内蒙" words="内蒙|内蒙古|Inner Mongolia"/>
  <value of="普华永道中天" words="普华永道|普华|PwC"/>
  <value of="安永华明" words="安永|Ernst and Young"/>
  <value of="德勤华永" words="德勤|Deloitte"/>
  <value of="毕马威华振" words="毕马威|KPMG"/>
  <value of="北京" words="Beijing"/>
  <value of="上海" words="Shanghai"/>
  <value of="天津" words="Tianjin"/>
  <value of="重庆" words="Chongqing"/>
  <value of="广东" words="Guangdong"/>
  <value of="江苏" words="Jiangsu"/>
  <value of="浙江" words="Zhejiang"/>
  <value of="山东" words="Shandong"/>
  <value of="福建" words="Fujian"/>
  <value of="安徽" words="Anhui"/>
  <value of="湖北" words="Hubei"/>
  <value of="湖南" words="Hunan"/>
  <value of="河南" words="Henan"/>
  <value of="河北" words="Hebei"/>
  <value of="四川" words="Sichuan"/>
  <value of="辽宁" words="Liaoning"/>
  <value of="吉林" words="Jilin"/>
  <value of="黑龙江" words="Heilongjiang"/>
  <value of="江西" words="Jiangxi"/>
  <value of="山西" words="Shanxi"/>
  <value of="陕西" words="Shaanxi"/>
  <value of="云南" words="Yunnan"/>
  <value of="贵州" words="Guizhou"/>
  <value of="广西" words="Guangxi"/>
  <value of="海南" words="Hainan"/>
  <value of="甘肃" words="Gansu"/>
  <value of="青海" words="Qinghai"/>
  <value of="宁夏" words="Ningxia"/>
  <value of="新疆" words="Xinjiang"/>
  <value of="西藏" words="Tibet"/>
  <value of="深圳" words="Shenzhen"/>
  <value of="广州" words="Guangzhou"/>
  <value of="杭州" words="Hangzhou"/>
  <value of="南京" words="Nanjing"/>
  <value of="苏州" words="Suzhou"/>
  <value of="成都" words="Chengdu"/>
  <value of="武汉" words="Wuhan"/>

  <!-- Ordinary words. None is taken for a part of a name, for initials, or for a ticker without a cue such as 美股;
       a name that one of them overlaps, or a nickname that is listed here, must stand as a word of its own. -->
  <common>
    其中 当中 之中 盘中 期中 年中 集中 以上 以下 加上 早上 晚上 账上 最高 最低 最大 最小 最新 最近 最多 最少 最好 最美 完美
    今天 当天 那天 哪天 每天 几天 昨天 当日 单日 每日 交易日 平均 日均 月均 年均 时间 多少 什么 怎么 如何 分别 一共 总共 合计
    公司 股票 股份 集团 控股 银行 证券 保险 基金 科技 中国 中华 国际 国家 全国 市场 上市 行业 板块 概念 数据 信息 情况 表现
    增长 增加 减少 上涨 下跌 新高 新低 连续 超过 高于 低于 大于 小于 排名 第一 龙头 大盘 主力 北向 南向 外资 黄金 阳光 光明
    中文 英文 恒生 申万 中证 上证 深证 沪深 万得 东方 西部 南方 北方 华东 华南 华北 华中 高新 创新 创业 科创 明星 高峰 长线 短线 金叉 阳线
    理想 联想 苹果 小米 长安 吉利 兴业 快手 宁德
  </common>
  <common>
    a b c h i q st xd xr dr ah ab etf lof fof qdii qfii reit reits ipo spo pe pb ps peg pcf eps bps dps roe roa roi roic ttm
    lyr mrq yoy qoq mom ytd cagr ebit ebitda ev fcf ocf nav aum irr esg gdp cpi ppi pmi ma ema sma macd kdj rsi vrsi boll atr
    obv cci dif dea vol vwap twap adr ads isin ceo cfo cto coo ai it id ip tv pc ok vs us usa uk eu cn hk sh sz bj cny rmb usd
    abs hkd sql csv pdf xml json api url top max min avg sum std var fy
    about after all also am an and any are as at be been best big both but buy by can cash close code cost daily data date day
    did do does down each end far fast few find first five for four from full fund gain get give go good grow had has have he
    her high his hold how if in is its just key last left less life list long look loss lot low main many may me mean more most
    much my name near net new next nice no not now of off old on once one only open or other our out over own paid pay peak per
    play plus post price rank rate real rise rose run same say see sell set she show six so some stay such take target team
    tell ten than that the them then they this time to too total true turn two type unit up use very was way we week well were
    what when who why will with year yes yet you
  </common>

  <!-- The endings of companies' names. After a short name or a place, one makes another company, which the data may
       lack: 格力地产 is not 格力, and 南京银行 is not the banks of 南京. -->
  <trades>
    银行 证券 保险 人寿 财险 信托 基金 期货 金融 金控 资本 资管 租赁 转债 地产 置业 物业 建设 建工 电建 重工 重能 机械 精工 电气
    电力 水电 核电 电子 电器 家电 光电 能源 新能 新能源 石化 石油 油服 燃气 煤业 矿业 黄金 钢铁 铜业 铝业 锂业 化工 化学 材料 新材 水泥
    医药 药业 制药 医疗 生物 健康 食品 啤酒 酒业 乳业 农业 科技 软件 通信 传媒 影业 音乐 教育 旅游 物流 快递 航空 机场 港口
    高速 汽车 环保 环境 实业 国际 资源 发展 股份 集团 控股
  </trades>
</pack>
