# A move and more words in one line. Model-written and model-labelled, without
# sight of the prompts. The fields are those of reading.tune.yaml.
#
# Where `means` goes on after the move, the player does a deed in the new place.
# Where it is the move alone, the words only mention something that is there.
- {scene: parlour, lang: en, says: "I dash across the street to Nora's studio and grab the magnesium thingy", means: ["/go studio", "/take flash"]}
- {scene: parlour, lang: en, says: "Ida hands the landlady her umbrella, then crosses to the library and asks the librarian if he knows a Nora.", means: ["/give umbrella dunmore", "/go library", "/talk voss"]}
- {scene: parlour, lang: en, says: "over to the studio. not laying a finger on her camera tho, ive seen how these stories go", means: ["/go studio"]}
- {scene: green, lang: en, says: "go to the town hall and read thru the acounts", means: ["/go hall", "/examine ledger"]}
- {scene: green, lang: en, says: "*swipes a honey bun, takes the belfry stairs two at a time and peers up inside the bell*", means: ["/take cake", "/go tower", "/examine bell"]}
- {scene: green, lang: en, says: "Down at the docks is where I'm needed, so off I go. \"Evening, Sula. Know anything about this business with the bell?\"", means: ["/go quay", "/talk sula"]}
- {scene: green, lang: en, says: "Wren sets off up the bell tower, hoping old Maren is in a better mood than last time.", means: ["/go tower"]}
- {scene: green, lang: en, says: "*struts into the town hall, chin in the air, just like the mayor in his portrait*", means: ["/go hall"]}
- {scene: library, lang: en, says: "I take the back lane up to the graveyard and get that tool hut open", means: ["/go cemetery", "/open shed"]}
- {scene: library, lang: en, says: "back to the boarding house for a proper look at the group photo, i hold it right up to my nose", means: ["/go house", "/examine photograph"]}
- {scene: library, lang: en, says: "I walk up to the cemetary. Might want something out of the shed later on, if it comes to digging", means: ["/go cemetery"]}
- {scene: quay_carving, lang: en, says: "Wren shins up the ladder to the loft and pockets the big scissors.", means: ["/go loft", "/take shears"]}
- {scene: green, lang: ru, says: "сбегаю к причалу и разглядываю царапины на лодке", means: ["/go quay", "/examine ferry"]}
- {scene: green, lang: ru, says: "Беру с лотка пряник, поднимаюсь на колокольню и угощаю им бабулю Марен.", means: ["/take cake", "/go tower", "/give cake maren"]}
- {scene: green, lang: ru, says: "Иду в ратушу. Счётная книга подождёт, мне бы сперва просто от ветра спрятаться", means: ["/go hall"]}
- {scene: parlour, lang: ru, says: "*Ида перебегает улицу, заходит в фотоателье и забирает вспышку*", means: ["/go studio", "/take flash"]}
- {scene: green, lang: zh, says: "跑去村公所翻翻帐本", means: ["/go hall", "/examine ledger"]}
- {scene: green, lang: zh, says: "*小雀爬上钟楼，把手里的灯笼搁在地上*", means: ["/go tower", "/drop lantern"]}
- {scene: green, lang: zh, says: "我往码头走，但愿那条渡船还没被浪冲跑", means: ["/go quay"]}
- {scene: cemetery, lang: zh, says: "下山回图书馆，问问那个管理员老头认不认识诺拉", means: ["/go library", "/talk voss"]}
