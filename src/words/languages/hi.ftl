# Hindi. Written by a model, and not yet reviewed. en.ftl explains each part.
# The host's words were set beside excerpts of https://www.partytambola.in/printables/tambola-rules-cheat-sheet

money = { $sign }{ $amount }
money-named = { $amount } { $sign }

card = टिकट
card-named = टिकट { $card }
card-number = नं. { $card }
book-number = बुकलेट { $book }
ticket-number = पर्ची { $ticket }
imported = बाहर से लिया गया
cell-free = फ्री
cell-blank = खाली
cell-marked = कटा हुआ
cell-winning = जीतने वाला
cell-needed = बाकी
colour-blue = नीला
colour-orange = नारंगी
colour-green = हरा
colour-yellow = पीला
colour-pink = गुलाबी
colour-grey = स्लेटी
colour-red = लाल
colour-purple = बैंगनी
colour-brown = भूरा
colour-teal = फ़िरोज़ी
colour-lime = हल्का हरा
colour-navy = गहरा नीला
colour-silver = रुपहला
sheet-colour = रंग: { $colour }

eyes-down = तैयार हो जाइए
mark-your-own = अपने टिकट पर ख़ुद निशान लगाएँ
who-is-nearest = सबसे क़रीब कौन
squares-to-go = { $count ->
        [0] पूरा
       *[other] { $count } बाक़ी
    }
still-standing = अभी खड़े हैं: { $count }
stay-standing = खड़े रहिए
sit-down = बैठ जाइए
you-are-last = आप आख़िर तक खड़े रहे!
you-are-among-last = आप आख़िर तक खड़े रहने वालों में हैं!
no-ball = अभी कोई नंबर नहीं
no-calls = कोई नंबर नहीं
call-count = कॉल { $call }
by-hand = हाथ से दर्ज किया गया
listen = सुनिए…
current-ball = अभी निकला नंबर
recent-calls = पिछले नंबर, सबसे नया पहले
called-so-far = अब तक निकले, सबसे नया पहले
board = बोर्ड
ball-called = निकल चुका
ball-wild = जोकर
ball-skipped = छोड़ा गया

game = खेल { $number }
game-named = खेल { $number }: { $name }
next-game = अगला खेल
next-named = इसके बाद: { $name }
what-wins = जीत किस पर है
picture-of-pattern = पैटर्न: { $pattern }
stage-count = { $stages } में से चरण { $stage }
prizes = इनाम
prize = इनाम: { $prize }
prize-then = उसके बाद: { $prize }
gift-donor = { $donor } की ओर से
gift-value = कीमत: { $value }
prize-won = जीता जा चुका
prize-share = खेल की बिक्री का { $percent }%
prize-share-known = { $sum } (बिक्री का { $percent }%)
jackpot = { $calls } कॉल के अंदर जैकपॉट { $prize }
jackpot-or-else = { $jackpot }, नहीं तो { $prize }
jackpot-left = ({ $calls } कॉल बाकी)
jackpot-later = { $pattern }: { $jackpot }
jackpot-won = जैकपॉट जीत लिया गया
jackpot-gone = जैकपॉट की सीमा निकल गई
jackpot-claimable = जैकपॉट तभी, जब कॉल { $call } तक पूरा हुआ हो
only-cards = केवल टिकट { $cards }
wild-digit-to-come = जोकर: पहले नंबर के आख़िरी अंक वाले सभी नंबर फ्री होंगे
wild-parity-to-come = जोकर: पहले नंबर से सभी सम या सभी विषम नंबर फ्री होंगे
wild-digit = जोकर: { $digit } पर ख़त्म होने वाले सभी नंबर
wild-odd = जोकर: सभी विषम नंबर
wild-even = जोकर: सभी सम नंबर

banner-bingo = जी त
banner-jackpot = जै क पॉ ट
bingo = { $balls ->
        [90] तंबोला!
       *[other] बिंगो!
    }
shout-own-word = { $pattern }!
shout-usual = { $balls ->
        [90] { $pattern }!
       *[other] बिंगो!
    }
winners = विजेता
winners-named = बधाई! { $names }
winners-and-more = बधाई! { $names } और { $count } अन्य
more-winners = और { $count } अन्य
winner-of = { $pattern }: { $winner }
winner-held = { $name } ({ $card })
winner-card = टिकट { $card }
winner-book = बुकलेट { $book }
winner-paper = काग़ज़ी टिकट
gets-counted = दूसरे टिकट के साथ गिना गया
gets-shared = { $prize } (साझा)
gets-lost = ड्रॉ में नाम नहीं निकला
checked-card = जाँचा जा रहा टिकट
verdict-win = दावा सही है
verdict-late = देर हो गई
verdict-no-win = जीत नहीं
verdict-not-in-play = खेल में नहीं है
verdict-gone = इनाम दिया जा चुका है
told-win = कॉल { $call } पर जीत ({ $pattern }): { $balls }
told-kept = कॉल { $call } पर जीता ({ $pattern })। दावा समय पर था, इसलिए इनाम इसी का है।
told-beaten = कॉल { $call } पर पूरा हुआ ({ $pattern }), पर इनाम पहले ही दिया जा चुका था।
told-late = देर हो गई। यह कॉल { $call } पर पूरा हुआ ({ $pattern }), और दावे में आख़िरी नंबर होना ज़रूरी है।
told-came-late = देर हो गई। खेल में आने से पहले ही इसमें { $pattern } पूरा था।
told-house = यह { $pattern } पहले ही जीत चुका है। यह इनाम किसी और टिकट के लिए है।
told-one-prize = इसका खिलाड़ी इस खेल में इनाम जीत चुका है। यह इनाम किसी और के लिए है।
told-spent-row = इस लाइन ने पिछला इनाम जीता था। इसके लिए दूसरी लाइन चाहिए।
told-gone = इसमें { $pattern } है, पर इनाम पहले ही दिया जा चुका था।
told-marked = खिलाड़ी के निशानों के अनुसार इसमें { $pattern } है: { $balls }
told-unmarked = इसके खिलाड़ी ने अभी कोई निशान नहीं दिखाया है।
told-last-standing = कॉल { $call } पर यही आख़िर तक खड़ा है।
told-not-last = अभी जीत नहीं। यह अकेला खड़ा नहीं है।
told-sat-down = जीत नहीं। यह { $ball } पर बाहर हो गया।
told-after-answer = नतीजा जवाब के साथ आएगा।
told-out = यह इस खेल में शामिल नहीं है, इसलिए जीत नहीं सकता।
told-short = { $pattern }: जीत नहीं। अभी { $count } बाकी: { $balls }
told-short-of-any = { $pattern }: जीत नहीं। अभी { $count } बाकी।

audience-title = बड़ी स्क्रीन
audience-waiting = होस्ट का इंतज़ार है। होस्ट का पेज इसी ब्राउज़र में खोलें।
full-screen = पूरी स्क्रीन के लिए क्लिक करें या F दबाएँ
giant-ball = बड़ा नंबर
who-has-joined = कौन जुड़ा है
how-to-join = कैसे जुड़ें
scan-to-play = खेलने के लिए स्कैन करें
room-qr = रूम का क्यूआर कोड
type-code = या { $page } पर लिखें: { $code }
join-with = { $code } से जुड़ें
welcome = आपका स्वागत है
welcome-to = { $name } में आपका स्वागत है
thanks-to = हमारे सहयोगी
sponsor = एक प्रायोजक
break = मध्यांतर
break-left = मध्यांतर: { $time }
break-countdown = खेल फिर शुरू होने में { $time }
take-seats = कृपया अपनी जगह पर बैठें
raised = अब तक जमा: { $sum }
raffle = लकी ड्रॉ
leaders = सबसे ज़्यादा कौन जीता
no-leaders = अभी तक कोई नहीं जीता
raffle-for = { $prize } के लिए लकी ड्रॉ
draw-for = { $prize } के लिए ड्रॉ
drawn = { $draw }: { $ticket }

language = भाषा
your-cards = आपके टिकट
cards-unopened = ये टिकट नहीं खुल सकते
link-foreign = यह टिकटों का लिंक नहीं है।
link-cut = यह लिंक अधूरा है। पूरा लिंक कॉपी करें, या होस्ट से दोबारा माँगें।
link-damaged = यह लिंक ख़राब है। होस्ट से दोबारा माँगें।
link-newer = यह लिंक Bingo Hall के नए संस्करण का है। इंटरनेट चालू करके पेज दोबारा खोलें।
playing-for = खेल किस पर है
clear = मिटाएँ
undo-clear = वापस लाएँ
new-game-hint = नया खेल? देख लें कि पैटर्न यही है।
daubs-unkept = यह ब्राउज़र कुछ नहीं सहेजता, इसलिए पेज दोबारा खोलने पर निशान मिट जाएँगे।
tap-number = नंबर काटने के लिए उसे छुएँ, और निशान हटाने के लिए फिर छुएँ।
tap-square = खाना काटने के लिए उसे छुएँ, और निशान हटाने के लिए फिर छुएँ।
tap-when = जब वह बात हो तो ख़ाने को छुएँ, मिटाने के लिए फिर छुएँ।
tap-for-name = किसी ख़ाने से मेल खाने वाले को ढूँढें, ख़ाना छुएँ और उनका नाम लिखें।
name-save = निशान लगाएँ
name-wipe = मिटाएँ
shout-own = आपका { $pattern } पूरा हुआ। सबको बताइए!
shout-if = अगर खेल { $pattern } पर है, तो आवाज़ दें और { $count ->
        [one] टिकट { $cards }
       *[other] ये टिकट: { $cards }
    } बताएँ

join-title = खेल में जुड़ें
opening = खुल रहा है…
code = कोड
code-form = कोड में बारह अक्षर और अंक होते हैं, जैसे { $example }।
link-unread = यह लिंक अधूरा या ख़राब है। दोबारा माँगें, या रूम का कोड लिखें।
more = और
is-television = यह टीवी है: बोर्ड दिखाएँ
relay = सर्वर, अगर होस्ट ने दिया हो
find-room = रूम खोजें
room-unopened = रूम नहीं खुल सकता
no-relay = इस साइट का अपना सर्वर नहीं है, या उससे संपर्क नहीं हो रहा। रुकें, या होस्ट का पूरा लिंक खोलें।
not-loaded = रूम की फ़ाइलें नहीं आईं। इंटरनेट जाँचें।
no-answer = अभी किसी रूम ने जवाब नहीं दिया। देखें कि होस्ट ने उसे खोला है और कोड सही है।
type-again = कोड दोबारा लिखें
room-closed = रूम बंद है
room-moved = इस रूम का नया लिंक बना है। होस्ट से माँगें।
room-may-open = होस्ट के दोबारा खोलने पर यह पेज अपने आप चल पड़ेगा।
up-to-date = जुड़े हुए हैं
looking = रूम खोजा जा रहा है…
not-connected = जुड़ा नहीं: सर्वर से संपर्क नहीं हो रहा
stale-offline = जानकारी पुरानी है: इंटरनेट नहीं है
stale-waiting = जानकारी पुरानी है: होस्ट का इंतज़ार है
name = नाम
join = जुड़ें
asking = होस्ट से पूछा जा रहा है…
name-unfit = नाम एक पंक्ति में 1 से { $most } अक्षरों का होता है।
name-taken = “{ $name }” पहले से यहाँ हैं। उपनाम का एक अक्षर जोड़ें, या अगर यह आप ही हैं तो होस्ट से अपना लिंक माँगें।
admitted-soon = नमस्ते, { $name }। होस्ट आपको जल्द ही शामिल करेंगे।
not-admitted = होस्ट ने आपको शामिल नहीं किया।
finding-cards = आपके टिकट खोजे जा रहे हैं…
removed = होस्ट ने आपको खेल से हटा दिया है।
may-return = आप वापस आने के लिए पूछ सकते हैं।
door-closed = अब नए खिलाड़ी नहीं जुड़ सकते।
room-full = रूम भर चुका है।
queue-full = बहुत लोग इंतज़ार में हैं। एक मिनट बाद कोशिश करें।
pass-stale = यह लिंक ऐसे खिलाड़ी का है जो अब यहाँ नहीं है। होस्ट से दूसरा माँगें।
pass-used = यह लिंक { $count } फ़ोन पर खुल चुका है, और यही सीमा है।
seat-unkept = यह ब्राउज़र कुछ नहीं सहेजता, इसलिए पेज दोबारा खोलने पर आपकी जगह चली जाएगी।
no-cards = इस खेल के लिए अभी आपके पास टिकट नहीं हैं। वे यहीं दिखेंगे।
more-cards = आपके पास { $count } टिकट और हैं जो फ़ोन पर नहीं दिखते। होस्ट से जाँच करवाएँ।
not-in-game = इस खेल में नहीं
daub-for-me = मेरे नंबर अपने आप काटें
all-calls = सभी { $count } नंबर
some-calls = { $count } में से { $shown } नंबर
shout-sending = आपका दावा भेजा जा रहा है…
shout-stuck = आपका दावा अभी नहीं पहुँचा। ज़ोर से आवाज़ दें!
shout-waiting = होस्ट को आपका दावा मिल गया है।
shout-has = टिकट { $card } पर { $pattern } पूरा है।
you-won = { $name }, आप जीत गए!
shout-wins = टिकट { $card } ने { $pattern } जीता।
shout-wins-prize = टिकट { $card } ने { $pattern } जीता: { $prize }।
shout-shares = टिकट { $card } { $pattern } का साझा विजेता है।
shout-shares-prize = टिकट { $card } { $pattern } का साझा विजेता है: { $prize }।
shout-judged = टिकट { $card }: { $verdict }
shout-given = टिकट { $card } पूरा है, पर इनाम दिया जा चुका है।
shout-tied = कॉल { $call } पर बराबरी हुई, पर दावा इनाम और अगले नंबर के बाद पहुँचा। होस्ट उन्हें वापस लेकर जाँच सकते हैं।
shout-no-card = जाँचने के लिए कोई टिकट नहीं है।
shout-no-win = अभी जीत नहीं हुई।
shout-short = अभी जीत नहीं। बाक़ी ख़ाने: { $count }।
shout-refused = होस्ट ने आपका दावा नहीं माना। अपने ख़ाने फिर देखें।
name-counts-once = { $name } एक से ज़्यादा ख़ानों में है, और एक ही बार गिना जाएगा।
game-ended = वह खेल ख़त्म हो चुका है।

paper-free = फ्री
paper-bingo = तंबोला
paper-game = { $balls ->
        [90] तंबोला
       *[other] { $balls } नंबरों का बिंगो
    }
paper-deck = { $balls } नंबर
paper-card = { $balls } नंबरों के बिंगो का कार्ड
paper-ticket = तंबोला टिकट
paper-imported-card = { $balls } नंबरों के बिंगो का बाहरी कार्ड
paper-imported-ticket = बाहरी तंबोला टिकट
paper-grid = { $size }×{ $size } कार्ड
paper-leaf = { $sheets } में से { $sheet }
paper-page = { $subject }, { $pages } में से पृष्ठ { $page }
paper-prize = { $pattern }: { $prize }
programme = कार्यक्रम
programme-continued = { $name } (जारी)
programme-first = पहले
programme-then = फिर
programme-first-open = ये { $count } इनाम एक साथ खुले हैं, और हर एक अलग जीता जाता है
programme-then-open = फिर ये { $count } इनाम एक साथ खुलेंगे, और हर एक अलग जीता जाएगा
ways-any-numbers = कोई भी { $count } नंबर, जैसे ये
ways-any-of-row = एक ही लाइन के कोई { $count } नंबर
ways-places = हर पंक्ति के पाँच में से ये नंबर
ways-standing = अपना पहला नंबर आते ही बैठ जाएँ। आख़िर तक खड़ा रहने वाला जीतेगा।
ways-one = निशान वाले सभी खाने
ways-all = इन { $count } में से कोई एक तरीका
ways-some = { $count } में से कोई एक तरीका, जैसे ये

spoken-correction = सुधार
spoken-call = { $lead }, { $ball }
spoken-playing-for = अब हम { $patterns } के लिए खेल रहे हैं
spoken-letter = { $letter ->
        [B] बी
        [I] आई
        [N] एन
        [G] जी
       *[other] ओ
    }
spoken-nickname = { "" }

pattern-one-line = एक लाइन
pattern-two-lines = दो लाइनें
pattern-full-house = फ़ुल हाउस
pattern-early-five = जल्दी पाँच
pattern-top-line = ऊपर की लाइन
pattern-middle-line = बीच की लाइन
pattern-bottom-line = नीचे की लाइन
pattern-four-corners = चार कोने
pattern-star = स्टार
pattern-two-in-a-row = एक लाइन में दो
pattern-three-in-a-row = एक लाइन में तीन
pattern-four-in-a-row = एक लाइन में चार
pattern-any-line = कोई भी लाइन
pattern-line-or-four-corners = लाइन या चार कोने
pattern-three-lines = तीन लाइनें
pattern-hardway-line = फ्री खाने के बिना लाइन
pattern-two-hardway-lines = फ्री खाने के बिना दो लाइनें
pattern-any-row = कोई आड़ी लाइन
pattern-any-column = कोई खड़ी लाइन
pattern-either-diagonal = कोई तिरछी लाइन
pattern-top-and-bottom = ऊपर और नीचे
pattern-layer-cake = परतदार केक
pattern-b-and-o = B और O
pattern-g-and-o = G और O
pattern-i-n-and-g = I, N और G
pattern-railroad-tracks = रेल की पटरी
pattern-coverall = फ़ुल हाउस
pattern-all-but-one-number = एक छोड़कर सभी नंबर
pattern-checkerboard = शतरंज
pattern-inside-corners = अंदर के कोने
pattern-large-frame = बड़ा फ्रेम
pattern-small-frame = छोटा फ्रेम
pattern-broken-frame = टूटा फ्रेम
pattern-brackets = कोष्ठक
pattern-two-brackets = दो कोष्ठक
pattern-diamond = हीरा
pattern-filled-diamond = भरा हीरा
pattern-small-diamond = छोटा हीरा
pattern-postage-stamp = डाक टिकट
pattern-any-two-stamps = कोई दो डाक टिकट
pattern-opposite-stamps = आमने-सामने के डाक टिकट
pattern-four-stamps = चार डाक टिकट
pattern-stamp-and-four-corners = डाक टिकट और चार कोने
pattern-stamp-and-diagonal = डाक टिकट और तिरछी लाइन
pattern-four-pack-anywhere = चार का गुट, कहीं भी
pattern-six-pack-anywhere = छह का गुट, कहीं भी
pattern-two-six-packs = छह के दो गुट
pattern-eight-pack-anywhere = आठ का गुट, कहीं भी
pattern-nine-pack-anywhere = नौ का गुट, कहीं भी
pattern-six-pack-as-shown = छह का गुट, चित्र जैसा
pattern-eight-pack-as-shown = आठ का गुट, चित्र जैसा
pattern-nine-pack-as-shown = नौ का गुट, चित्र जैसा
pattern-crazy-kite = पतंग, किसी भी ओर
pattern-crazy-arrow = तीर, किसी भी ओर
pattern-crazy-arrowhead = तीर की नोक, किसी भी ओर
pattern-crazy-l = L, किसी भी ओर
pattern-crazy-t = T, किसी भी ओर
pattern-crazy-pyramid = पिरामिड, किसी भी ओर
pattern-letter = अक्षर { $letter }
pattern-number = अंक { $digit }
pattern-lucky-7 = लकी 7
pattern-plus = जोड़ का निशान
pattern-add-and-subtract = जोड़ और घटाव
pattern-cent-sign = सेंट का निशान
pattern-number-sign = हैश का निशान
pattern-percent-sign = प्रतिशत का निशान
pattern-checkmark = सही का निशान
pattern-double-x = दोहरा X
pattern-double-chevron = दोहरी नोक
pattern-airplane = हवाई जहाज़
pattern-anchor = लंगर
pattern-arrowhead = तीर की नोक
pattern-bow-tie = बो टाई
pattern-candlestick = शमादान
pattern-champagne-glass = शैंपेन का गिलास
pattern-clover = तिपतिया
pattern-cross = क्रॉस
pattern-dog-bone = हड्डी
pattern-field-goal = गोल पोस्ट
pattern-flag = झंडा
pattern-heart = दिल
pattern-hourglass = रेतघड़ी
pattern-ladder = सीढ़ी
pattern-love-letter = प्रेम पत्र
pattern-picnic-table = पिकनिक की मेज़
pattern-pyramid = पिरामिड
pattern-smile = मुस्कान
pattern-sputnik = स्पुतनिक
pattern-staircase = ज़ीना
pattern-starburst = सितारा
pattern-top-hat = ऊँची टोपी
pattern-tree = पेड़
pattern-triangle = त्रिभुज
pattern-turtle = कछुआ
pattern-umbrella = छाता
pattern-two-rows = दो आड़ी लाइनें
pattern-three-rows = तीन आड़ी लाइनें
pattern-centre-four = बीच के चार
later-house = { $name ->
        [tombola] { $place ->
                [2] Tombolino
               *[other] { $pattern }, इनाम { $place }
            }
       *[other] { $place ->
                [2] { $pattern }, दूसरा इनाम
                [3] { $pattern }, तीसरा इनाम
               *[other] { $pattern }, इनाम { $place }
            }
    }
pattern-last-standing = आख़िर तक खड़े
pattern-quine = Quine
pattern-double-quine = Double quine
pattern-carton-plein = Carton plein
pattern-ambo = Ambo
pattern-terno = Terno
pattern-quaterna = Quaterna
pattern-cinquina = Cinquina
pattern-tombola = Tombola
group-your-own = होस्ट के अपने
group-lines = लाइनें
group-whole-card = पूरा टिकट
group-tambola = तंबोला
group-part-of-a-row = लाइन का हिस्सा
group-loto = फ़्रेंच लोटो
group-tombola = इतालवी तोम्बोला
group-corners-and-frames = कोने और फ्रेम
group-stamps-and-blocks = डाक टिकट और गुट
group-crazy = किसी भी ओर
group-letters = अक्षर
group-numerals-and-signs = अंक और निशान
group-pictures = चित्र
group-shapes = आकार
group-stand-up = खड़े होकर

### The host

could-not-start = Bingo Hall शुरू नहीं हो सका। इंटरनेट जाँचें और पेज दोबारा खोलें। ({ $why })

helper-title = सहायक
helper-no = नहीं
deed-on-its-way = डेस्क से पूछा जा रहा है…
deed-is-stuck = अभी नहीं हुआ। डेस्क से संपर्क होते ही हो जाएगा।
nothing-can-be-done = डेस्क से संपर्क होने तक यहाँ कुछ नहीं हो सकता। वाई-फ़ाई के पास जाएँ, या होस्ट से पूछें।
earlier-sale-lost = आपकी कोई पिछली बिक्री या रिफ़ंड डेस्क से खो गया है। होस्ट को बताएँ।

door-cash = आपका कैश
door-books = बुकलेट
door-one-more = एक और
door-price = एक का दाम { $price }।
door-next = नंबर लिखे बिना “बेचें” दबाने पर बुकलेट { $book } बिकेगी।
door-has-no-books = होस्ट के पास अभी बेचने के लिए बुकलेट या टिकट नहीं हैं।
door-find = ख़रीदार या बुकलेट खोजें
door-found = मिले
door-found-nobody = इस नाम का या इस बुकलेट वाला कोई नहीं है।
door-own-sales = आपकी बिक्री
door-sold-nothing = आप जो बेचेंगे, वह यहाँ दिखेगा।
door-has-no-book = कुछ नहीं ख़रीदा
door-choose = चुनें
door-sell-to = { $name } को चुनें
door-refund-question = { $paid } लौटाएँ?
door-refund-yes = हाँ, रिफ़ंड करें

checker-card = टिकट नंबर
checker-book = बुकलेट नंबर
checker-scan = स्कैन करें
checker-waits = कोई आवाज़ दे, तो उनके टिकट का नंबर लिखें।
checker-waits-for-book = कोई आवाज़ दे, तो उनकी बुकलेट का नंबर लिखें।
checker-asking = डेस्क से नतीजा पूछा जा रहा है…
checker-send = डेस्क को भेजें
checker-sent = डेस्क को भेज दिया
checker-accepted = दावा मंज़ूर हो गया।
checker-paid = दावा मंज़ूर हो गया। इनाम: { $gets }।

remote-undo = वापस लें
remote-pause = रोकें
remote-reveal = जवाब दिखाएँ
remote-has-cage = मेरे पास अपनी थैली है
remote-end-game = क्या सबने दावा कर लिया?
remote-end-game-yes = हाँ, यह खेल ख़त्म करें
remote-claims = { $count ->
        [one] डेस्क पर एक सही दावा इंतज़ार में है।
       *[other] डेस्क पर { $count } सही दावे इंतज़ार में हैं।
    }

alone-rivals = कंप्यूटर के खिलाड़ी
alone-rival = रोबोट { $number }
alone-won = आप कॉल { $call } पर जीत गए!
alone-lost = रोबोट { $number } ने पहले आवाज़ दे दी।
alone-again = फिर खेलें
alone-go-on = जारी रखें

paused-for-cage = नंबर आपकी थैली से निकल रहे हैं

paused-for-another-tab = दूसरे टैब ने खेल संभाल लिया
paused-for-a-question = एक सवाल खुला था
paused-for-no-ball = कोई नंबर नहीं निकल सका
paused-for-reload = पेज दोबारा खोला गया
paused-for-not-saving = खेल सेव नहीं हो सका

shout-is-waiting = एक दावा इंतज़ार में है
go-on-without-shout = उसे छोड़कर आगे बढ़ें
game-is-won = खेल { $game } जीता जा चुका है
won-last-of-programme = यह कार्यक्रम का आख़िरी खेल था।
check-claims-before-new-game = नए खेल से बोर्ड साफ़ हो जाता है, इसलिए पहले बाकी दावे जाँच लें।
other-cards-unaccepted = { $count ->
        [one] 1 और टिकट पूरा है, जिसका दावा मंज़ूर नहीं हुआ है।
       *[other] { $count } और टिकट पूरे हैं, जिनका दावा मंज़ूर नहीं हुआ है।
    }
see-evenings-report = रिपोर्ट देखें
draw-another-ball = एक और नंबर निकालें
call-in-this-game = इसी खेल में कॉल करें
call-in-next-game = अगले खेल में कॉल करें
next-stage-won-already = अगला चरण पहले ही जीता जा चुका है, इसलिए और नंबर नहीं निकाला गया।
end-game-question = यह खेल ख़त्म करें?
undo-brings-game-back = “वापस लें” से यह लौट आएगा।
end-game-yes = खेल ख़त्म करें
leave-stage-question = यह चरण छोड़ें?
undo-brings-stage-back = “वापस लें” से यह चरण लौट आएगा।
leave-stage-yes = हाँ, चरण छोड़ें
afresh-question = { $game } के साथ नई शुरुआत करें?
afresh-keeps-the-rest = शुरू में कोई खिलाड़ी, टिकट या खेल नहीं होगा। अभी वाले सब रखे रहेंगे: वे “हॉल” स्क्रीन पर “पिछले हॉल” में मिलेंगे।
afresh-yes = नई शुरुआत करें

sound-file-missing = ऑडियो नहीं बजा: उसकी फ़ाइल इस ब्राउज़र में नहीं है।
sound-file-unplayable = ऑडियो नहीं बजा: यह ब्राउज़र उसकी फ़ाइल नहीं चला सकता।
sound-held-back = ऑडियो नहीं बजा। “फिर बजाएँ” दबाएँ।

place-start = शुरुआत
place-call = कॉल
place-room = एक स्क्रीन
place-players = खिलाड़ी और टिकट
place-players-short = खिलाड़ी
place-evening = आयोजन
place-odds = संभावना
place-hall = हॉल
tab-in-play = खेल में
tab-import = इंपोर्ट
tab-print = छपाई
tab-door = काउंटर
tab-phones = फ़ोन
tab-games = खेल
place-spare = बैकअप
tab-crew = टीम
tab-show = मध्यांतर और लकी ड्रॉ
tab-takings = हिसाब
tab-room-odds = पूरा हॉल
tab-one-card = एक टिकट
next-step = आगे
watch-the-game = खेल देखें
start-calling = कॉल शुरू करें
evening-date = आयोजन की तारीख़
undo = वापस लें
redo = फिर करें
undo-left-hall = { $title } छोड़ा

cancel = रद्द करें
save = सेव करें
done = हो गया
close = बंद करें
none-chosen = कोई नहीं
rename = नाम बदलें
remove = हटाएँ
choose-a-file = फ़ाइल चुनें
download-csv = CSV डाउनलोड करें
save-a-file = फ़ाइल सेव करें
try-again = फिर कोशिश करें
card-count = { $count } टिकट
player-count = { $count } खिलाड़ी

what-would-change = इससे यह बदलेगा। { $changes } “वापस लें” से सब पहले जैसा हो जाएगा।
change-setting-question = इसे अभी बदलें?
change-setting-yes = अभी बदलें
how-a-win-is-found = जीत का पता कैसे चले?
win-found-by-computer = कंप्यूटर पहचाने
win-found-by-shout = खिलाड़ी आवाज़ दें

copied-to-clipboard = कॉपी किया: { $what }।
copy-by-hand = कॉपी करें
copy-this-text = यह टेक्स्ट कॉपी करें

download-the-log = लॉग डाउनलोड करें
folded-replies = { $count ->
        [one] 1 और पंक्ति के जवाब
       *[other] { $count } और पंक्तियों के जवाब
    }
folded-replies-refused = { $count ->
        [one] 1 और पंक्ति के जवाब, कुछ में मनाही
       *[other] { $count } और पंक्तियों के जवाब, कुछ में मनाही
    }
waiting-behind-work = { $count } इंतज़ार में। { $work }

import-sheet = शीट
import-choose-sheet = एक चुनें
import-headings-row = शीर्षकों वाली पंक्ति
import-cards-a-row = हर पंक्ति पर { $count }
import-cards-a-player = हर खिलाड़ी को { $count }
import-guess-afresh = फिर अंदाज़ा लगाएँ
import-is-remembered = इन्हीं शीर्षकों वाली पिछली फ़ाइल के लिए आपने जो चुना था, इसे वैसे ही पढ़ा गया है।
import-the-file = फ़ाइल
import-row = पंक्ति
import-column = कॉलम { $column }
import-use-row = पंक्ति { $row } लें
import-row-fault = गड़बड़
import-show-more-rows = { $count ->
        [one] 1 और पंक्ति
       *[other] { $count } और पंक्तियाँ
    } दिखाएँ
import-rows-beyond = { $count ->
        [one] इसमें 1 और पंक्ति है, जो ऐसे ही पढ़ी जाएगी।
       *[other] इसमें { $count } और पंक्तियाँ हैं, जो ऐसे ही पढ़ी जाएँगी।
    }

column-as-found = जैसा मिला
column-is-name = नाम
column-is-first-name = पहला नाम
column-is-last-name = सरनेम
column-is-count = कितने
column-is-card-numbers = टिकट नंबर
column-is-serial = सीरियल
column-is-status = स्थिति
column-is-email = ईमेल
column-is-square = टिकट का खाना
column-is-text = टेक्स्ट
column-is-clue = पहेली
column-is-second-line = दूसरी पंक्ति
column-is-picture = तस्वीर
column-is-sound = ऑडियो या लिंक
column-is-start = कहाँ से
column-is-length = कितनी देर
column-is-unused = इस्तेमाल नहीं

language-of-this-page = इस पेज की भाषा
language-not-here = { $language } लोड नहीं हो सकी। इंटरनेट आने पर फिर कोशिश करें।

add-a-helper = सहायक जोड़ें
helpers-explained = एक काम चुनें, और सहायक से उनके फ़ोन पर क्यूआर कोड स्कैन करवाएँ। उन्हें कुछ इंस्टॉल नहीं करना है।
helpers-need-connection = सहायकों के फ़ोन को इस कंप्यूटर से जुड़ने का कोई ज़रिया चाहिए।
role-door = काउंटर
role-door-about = बुकलेट बेचे और रिफ़ंड करे; इसके कैश का जोड़ अलग रहता है
role-checker = चेकर
role-checker-about = विजेता के पास जाकर टिकट जाँचे
role-caller = कॉलर का रिमोट
role-caller-about = हॉल में कहीं से भी नंबर निकाले
role-spare = बैकअप
role-spare-about = ताज़ा कॉपी रखे, और यह डिवाइस बंद हो जाए तो खेल संभाल सके
your-crew = आपकी टीम
crew-is-empty = आपके सहायक यहाँ दिखेंगे।
crew-waits-for-room = लाइव रूम बंद रहने तक आपके सहायक नहीं जुड़ सकते।
helper-scans-this = सहायक से कहें कि इसे अपने फ़ोन के कैमरे से स्कैन करें। यह एक ही फ़ोन पर चलेगा।
open-on-spare = इसे दूसरे लैपटॉप, टैबलेट या फ़ोन पर स्कैन करें या खोलें। उस पर आपका पूरा हॉल जाएगा, इसलिए भरोसे का डिवाइस चुनें।
helpers-qr = { $badge } का क्यूआर कोड
helpers-link = या यह लिंक भेजें
copied-helpers-link = { $badge } का लिंक
helper-has-come = { $badge } जुड़ गया है
link-not-opened = अभी स्कैन नहीं हुआ
helper-is-away = जुड़ा नहीं
spare-has-everything = कॉपी ताज़ा है
spare-is-copying = कॉपी हो रहा है…
doors-cash = { $cash } जमा हुए
show-helpers-link = { $badge } का क्यूआर कोड दिखाएँ
remove-helper = { $badge } को हटाएँ
ask-remove-helper = { $badge } को हटाएँ?
removed-helper-needs-link = उनका किया सारा काम बना रहेगा। दोबारा मदद करने के लिए उन्हें नया क्यूआर कोड चाहिए होगा।
checker-may-accept = चेकर डेस्क का इंतज़ार किए बिना दावा मंज़ूर कर सकता है
helpers-on-desk = { $away ->
        [0] { $count } सहायक
        [one] 1 सहायक जुड़ा नहीं है
       *[other] { $away } सहायक जुड़े नहीं हैं
    }

this-is-a-spare = यह डिवाइस बैकअप है
spare-explained = यह पेज खुला रहने दें। होस्ट का डिवाइस बंद हो जाए, तो बटन दबाएँ और आख़िरी नंबर से आगे खेलें।
take-over-hall = खेल संभालें
copy-is-up-to-date = इसकी कॉपी ताज़ा है।
copy-is-coming = हॉल कॉपी हो रहा है…
copy-stands-at = डेस्क से संपर्क नहीं हो रहा। इस कॉपी में { $time } तक का खेल है।
copy-not-stored = यह ब्राउज़र कॉपी सेव नहीं कर रहा ({ $why })। किसी और डिवाइस को बैकअप बनाएँ।
desk-is-running = होस्ट का डिवाइस अभी चल रहा है
desk-would-stop = आपके संभालने पर वह रुक जाएगा, और खेल यहाँ चलेगा।
take-over-even-so = फिर भी संभालें
stop-spare = बैकअप रखना बंद करें
stop-spare-question = बैकअप रखना बंद करें?
stop-spare-warning = इस डिवाइस की कॉपी मिट जाएगी। होस्ट के हॉल को कुछ नहीं होगा।
no-spare-here = यह डिवाइस बैकअप नहीं है। इसे बैकअप बनाने के लिए होस्ट “आयोजन” में “टीम” पर जाएँ।
spare-was-removed = होस्ट ने यह बैकअप हटा दिया है, और इसकी कॉपी मिट गई है।
old-copy-title = बैकअप की पिछली कॉपी
old-copy-kept = इस बैकअप ने जो खेल कॉपी किए थे, डेस्क पर अब उनसे अलग खेल हैं। पिछली कॉपी “हॉल” के “पिछले हॉल” में रखी है।
banner-spare = यह डिवाइस किसी और के हॉल का बैकअप है।
banner-see-spare = इसकी कॉपी देखें

add-what-is-missing = जो छूटा है, जोड़ें
carry-on-without = उसके बिना जारी रखें
news-is-read = मैंने पढ़ लिया
helpers-need-the-web = सहायकों के फ़ोन के लिए Bingo Hall का वेब पर या हॉल के वाई-फ़ाई पर होना ज़रूरी है।

your-decks = आपके सेट
make-a-deck = सेट बनाएँ
deck-is-in-use = इस्तेमाल में
deck-edit = बदलें
decks-are-for = शब्दों, तस्वीरों या गानों से बिंगो खेलें।
deck-edit-named = { $name } बदलें
deck-open = सेट खोलें
deck-play = खेलें
deck-play-named = { $name } खेलें
deck-share = शेयर करें
deck-share-named = { $name } शेयर करें
deck-link = जो भी यह लिंक खोलेगा, उसे यह सेट अपने एडिटर में मिलेगा
deck-copy-link = लिंक कॉपी करें
deck-link-copied = लिंक
deck-save-file = फ़ाइल में सेव करें
deck-remove-named = { $name } हटाएँ

edit-a-deck = सेट बदलें
deck-was-sent = आपको एक सेट भेजा गया है
to-your-decks = अपना बनाया सेट बदलें या शेयर करें
deck-remove-link = लिंक हटाएँ
my-deck = मेरा सेट
my-deck-numbered = मेरा सेट { $number }
deck-add-files = फ़ाइलें जोड़ें
deck-add-folder = फ़ोल्डर जोड़ें
deck-or-drop = या सूची, तस्वीरें या गाने खींचकर यहाँ छोड़ें।
deck-edit-as = किस रूप में बदलें
deck-as-list = सूची
deck-as-items = तस्वीरें और ऑडियो
deck-as-table = कॉलम
deck-item-count = { $count } आइटम
deck-start-again = फिर से शुरू करें
deck-bring-back = पिछली सूची वापस लाएँ
deck-how-to-list = हर पंक्ति में एक आइटम लिखें। आइटम की जगह पहेली बोलनी हो, तो | लगाकर पहेली लिखें।
deck-list-example =
    बिल्ली
    कुत्ता
    56 | 7 x 8
    …
deck-grid = { $size }×{ $size }
deck-grid-free = { $size }×{ $size }, बीच का खाना फ्री
deck-headings = कॉलम के शीर्षक
deck-headings-hint = { $size ->
        [3] FUN, या कुछ नहीं
        [4] PLAY, या कुछ नहीं
       *[5] BINGO, या कुछ नहीं
    }
deck-wordless = तस्वीरें, बिना शब्दों के
deck-songs = ये गाने हैं, जो मुझे ख़ुद बजाने हैं
deck-keep = नई शुरुआत करने पर भी यह सेट रखें
deck-not-kept = आप { $name } से अभी खेल सकते हैं, पर यह ब्राउज़र उसे नई शुरुआत के लिए नहीं रख सका ({ $why })।
deck-summary-and-fate = { $summary }। { $fate }
deck-is-empty = सूची लिखें, या फ़ाइलें चुनें।
deck-show-fault = दिखाएँ
deck-tidy = खाली पंक्तियाँ और दोहराव हटाएँ
deck-saving = सेव हो रहा है…
deck-save-and-play = सेव करके खेलें

deck-unreadable = इसे पढ़ा नहीं जा सका: { $why }
deck-item-fault = आइटम { $number }: { $why }
deck-correct-first = कुछ नहीं किया गया। पहले नीचे दिखी ग़लती सुधारें।
deck-typed-list = सूची
deck-pasted-is-saved = यह सेव किया हुआ सेट है। इसकी फ़ाइल “फ़ाइलें जोड़ें” से खोलें।
deck-adding-file = { $count } में से फ़ाइल { $number } जुड़ रही है…
deck-reading = पढ़ा जा रहा है…
deck-nothing-added = { $why } कुछ नहीं जोड़ा गया।
deck-skip-files = { $count ->
        [one] उस फ़ाइल के बिना आगे बढ़ें
       *[other] उन फ़ाइलों के बिना आगे बढ़ें
    }
deck-songs-not-chosen = { $count ->
        [one] एक गाने की फ़ाइल यहाँ नहीं है। उसे जोड़ें, या ख़ुद बजाएँ।
       *[other] { $count } गानों की फ़ाइलें यहाँ नहीं हैं। उन्हें जोड़ें, या ख़ुद बजाएँ।
    }
deck-file-is-empty = { $file } में कोई आइटम नहीं है।
deck-open-without = उनके बिना खोलें

deck-items = आइटम
pages-of-deck-items = आइटम
deck-add-item = आइटम जोड़ें
deck-clue = पहेली
deck-item = आइटम { $number }
deck-clue-of = आइटम { $number } की पहेली
deck-subtitle-of = आइटम { $number } की दूसरी पंक्ति
deck-remove-item = आइटम { $number } हटाएँ
deck-change-picture = तस्वीर { $number } बदलें
deck-add-media = { $kind ->
        [sound] ऑडियो जोड़ें
       *[picture] तस्वीर जोड़ें
    }
deck-add-media-to = { $kind ->
        [sound] आइटम { $number } में ऑडियो जोड़ें
       *[picture] आइटम { $number } में तस्वीर जोड़ें
    }
deck-remove-media = { $kind ->
        [sound] ऑडियो हटाएँ
       *[picture] तस्वीर हटाएँ
    }
deck-remove-media-of = { $kind ->
        [sound] ऑडियो हटाएँ: { $number }
       *[picture] तस्वीर हटाएँ: { $number }
    }
clip-start = कहाँ से
clip-start-of = ऑडियो { $number } कहाँ से बजे
clip-length = कितनी देर
clip-length-of = ऑडियो { $number } कितनी देर बजे
clip-try = सुनें
clip-try-numbered = ऑडियो { $number } सुनें
clip-stop = बजाना रोकें
clip-stop-numbered = ऑडियो { $number } बजाना रोकें
clip-is-missing = “{ $item }” का ऑडियो नहीं मिला।
clip-cannot-play = यह ब्राउज़र “{ $item }” का ऑडियो नहीं बजा सकता।

deck-sample = टिकट का नमूना और संभावना
deck-type-cards = लिखें कि हॉल में कितने टिकट हैं।
deck-odds-to-come = संभावना निकाली जा रही है…
deck-line-takes = लगभग { $calls } में किसी की लाइन बन जाती है। { $share } खेलों में बराबरी होती है।
deck-mean-calls = { $mean } कॉल

deck-starters = या हमारे किसी सेट से शुरू करें
decks-kept = इस ब्राउज़र में रखे हुए
deck-forget-named = { $name } मिटाएँ
deck-forget = हमेशा के लिए मिटाएँ
deck-do-not-forget = रखें
ready-decks = तैयार सेट
ready-credit = तस्वीरें Microsoft की Fluent Emoji हैं, MIT लाइसेंस के तहत।

calling = नंबर बोलना
draw-starts = जल्दी में हैं? पहले नंबर के लिए “नंबर निकालें” दबाएँ।
no-caller = बिना कॉलर
no-caller-explained = सब अपने टिकट पर ख़ुद निशान लगाते हैं। कोई दावा करे, तो वह अपने खानों के साथ यहाँ दिखेगा।
send-the-link = लिंक भेजें

claims-and-balls = दावे और नंबर
check-a-claim = दावा जाँचें
check-a-card = टिकट जाँचें
claim-hint-book = बुकलेट नं.
claim-hint-card = नं. या नाम
check-bought-card = बाज़ार का टिकट जाँचें
mark-a-ball = नंबर दर्ज करें
mark-an-item = आइटम दर्ज करें
mark-hint-ball = नंबर
mark-hint-item = कुछ अक्षर
mark = दर्ज करें
paused-for-a-claim = एक दावा आया

need-cards = खिलाड़ियों को टिकट चाहिए?
need-cards-why = आप किसी भी टिकट के लिए नंबर बोल सकते हैं। हमारे टिकट हों, तो टिकट नंबर से विजेता की जाँच भी कर सकते हैं।
printed-cannot-win = आपके छापे टिकट अभी नहीं जीत सकते
add-players = खिलाड़ियों को जोड़ें

shouted-and-won = दावा किया और जीते: { $names }।
shout-turned-down = दावा नामंज़ूर: { $names }। { $why }
players-on-phones = फ़ोन पर { $players } खिलाड़ी{ $waiting ->
        [0] { "" }
       *[other] , { $waiting } इंतज़ार में
    }

balls-left = { $count } बाकी
resume-auto-call = ऑटो फिर चलाएँ
pause-with-time = रोकें { $time }
pace-seconds = { $seconds } से.
seconds-between-calls = दो कॉल के बीच सेकंड
desk-auto-call-paused = ऑटो-कॉल रुकी है: { $why }।
voice-on-or-off = आवाज़
song-to-play = अब बजाएँ: { $song }
open-the-song = गाना खोलें
clue-of-call = पहेली: { $clue }
stop-the-sound = बजाना रोकें
play-sound-again = फिर बजाएँ
reveal-answer = जवाब दिखाएँ
answer-revealed = जवाब दिखा दिया
call-by-hand-question = { $ball } हाथ से दर्ज करें?
balls-are-drawn-for-you = इस खेल के नंबर कंप्यूटर निकाल रहा है।
items-are-drawn-for-you = इस खेल के आइटम कंप्यूटर निकाल रहा है।
several-items-match = { $count } आइटम मिले। और अक्षर लिखें, या एक चुनें।
matching-items = मिलते-जुलते आइटम

calls-in-order = सभी कॉल, क्रम से
pages-of-calls = कॉल
place-of-call = कॉल { $call }
choose-call-to-mend = जिस नंबर को सुधारना या हटाना हो, उसे चुनें।
was-call-a-mistake = क्या { $ball } ग़लती से आया?
mended-call-was = यह कॉल { $call } थी। बाकी कॉल का क्रम वही रहेगा, और जीत दोबारा जाँची जाएगी।
call-should-have-been = सही नंबर
correct-the-call = सुधारें
take-call-back = यह कॉल हटाएँ

go-to-next-game = अगला खेल
start-new-game = नया खेल
show-ways-to-win = जीतने के सभी तरीके दिखाएँ
change-the-pattern = पैटर्न
change-stages-and-prizes = चरण और इनाम
stage-back = पिछला चरण
stage-skip = चरण छोड़ें

claim-title = दावा
which-card-of-player = “{ $name }” का कौन-सा टिकट?
check-this-card = { $card } जाँचें
check-card-instead = इसकी जगह { $card } जाँचें
check-another-card = दूसरा टिकट
claim-matches-nobody = टिकट वाले किसी खिलाड़ी का नाम “{ $typed }” जैसा नहीं है, और इस नंबर का कोई टिकट भी नहीं है।
prize-is-with = इनाम { $name } के पास है।
card-has-prize = { $count ->
        [one] इनाम इसे मिला है।
       *[other] इसे इनाम में हिस्सा मिला है।
    }
card-has-prize-of = { $count ->
        [one] इनाम इसे मिला है: { $gets }।
       *[other] इसे इनाम में हिस्सा मिला है: { $gets }।
    }
card-has-jackpot = { $count ->
        [one] जैकपॉट इसे मिला है।
       *[other] इसे जैकपॉट में हिस्सा मिला है।
    }
card-has-jackpot-of = { $count ->
        [one] जैकपॉट इसे मिला है: { $gets }।
       *[other] इसे जैकपॉट में हिस्सा मिला है: { $gets }।
    }
card-has-this-prize = यह इनाम इसे मिला है
card-has-this-prize-of = यह इनाम इसे मिला है: { $gets }
prize-for-another-card = किसी और टिकट के लिए
prize-won-by = { $name } ने जीता
accept-claim-short = मंज़ूर करें
accept-and-share = मंज़ूर करें, इनाम बाँटें
accept-and-move-prize = मंज़ूर करें, इनाम उनसे लेकर इसे दें
accept-second-copy = दूसरी कॉपी मंज़ूर करें

accept-prize = { $pattern } मंज़ूर करें
accept-all-prizes = { $count ->
        [2] दोनों इनाम मंज़ूर करें
       *[other] सभी { $count } इनाम मंज़ूर करें
    }
share-prize-even-so = फिर भी इनाम बाँटें
share-even-so = फिर भी बाँटें
share-prize = { $pattern } बाँटें
withdraw-the-claim = दावे की मंज़ूरी हटाएँ
withdraw-claim-short = मंज़ूरी हटाएँ
withdraw-claim-of = { $name } के दावे की मंज़ूरी हटाएँ
withdraw-prize = { $pattern } की मंज़ूरी हटाएँ
back-to-that-stage = उस चरण पर लौटें
close-without-accepting = मंज़ूर किए बिना बंद करें
tap-marked-squares = काग़ज़ी टिकट हो, तो उस पर कटे हुए खानों को यहाँ छुएँ।

numbers-read-back = पढ़कर सुनाए गए नंबर
type-numbers-read-back = खिलाड़ी जैसे-जैसे जीत के नंबर पढ़ें, उन्हें लिखते जाएँ।
read-back-called = { $ball } ✓ निकल चुका
read-back-not-called = { $ball } ✕ नहीं निकला
prize-claimed = किस इनाम का दावा
who-claimed = किसका दावा
paper-accepted-already = { $name } का यह टिकट पहले ही मंज़ूर हो चुका है, इसलिए और कुछ नहीं मिलेगा। दूसरी कॉपी के लिए अलग नाम दें, जैसे “{ $name } 2”।

books-for-this-game = बुकलेट
book-wins-once-sold = बुकलेट बिकने के बाद ही जीत सकती है।
books-lack-this-sheet = बुकलेट में इस खेल की शीट नहीं है।
put-up-the-welcome = स्वागत दिखाएँ
no-cards-of-deck = { $deck } का कोई टिकट खेल में नहीं है
deck-needs-own-cards = हर सेट के अपने टिकट होते हैं। उन्हें यहाँ बाँटें, या छापकर दें।
deal-to-those-waiting = { $count ->
        [one] 1 खिलाड़ी को टिकट दें
       *[other] { $count } खिलाड़ियों को एक-एक टिकट दें
    }

waiting-shouts = दावे
player-shouts = { $call ->
        [0] { $who } का दावा! टिकट { $card } पर { $pattern }।
       *[other] { $who } का दावा! टिकट { $card } पर { $pattern }, कॉल { $call } पर।
    }
book-shouts = { $call ->
        [0] { $who } का दावा! बुकलेट { $book } में { $pattern }।
       *[other] { $who } का दावा! बुकलेट { $book } में { $pattern }, कॉल { $call } पर।
    }
nameless-shouts = { $call ->
        [0] दावा! { $who }: { $pattern }।
       *[other] दावा! { $who }: { $pattern }, कॉल { $call } पर।
    }
check-shouted-card = टिकट { $card } जाँचें
accept-shouted-card = टिकट { $card } मंज़ूर करें
accept-all-shouts = सब मंज़ूर करें
more-shouts = और { $count } अन्य
claimed-squares = दावे के खाने
turn-claim-down = नामंज़ूर करें
turn-down-card = टिकट { $card } नामंज़ूर करें

winners-of-this-game = विजेता
winner-had = { $call ->
        [0] { $winner }: { $pattern }
       *[other] { $winner }: कॉल { $call } पर { $pattern }
    }
winner-had-and-gets = { $call ->
        [0] { $winner }: { $pattern }। इनाम: { $gets }
       *[other] { $winner }: कॉल { $call } पर { $pattern }। इनाम: { $gets }
    }
more-complete-unclaimed = { $count ->
        [one] 1 और टिकट पूरा
       *[other] { $count } और टिकट पूरे
    }, पर दावा नहीं हुआ
more-complete-unaccepted = { $count ->
        [one] 1 और टिकट पूरा
       *[other] { $count } और टिकट पूरे
    }, अभी मंज़ूर नहीं
draw-for-the-tie = ड्रॉ से तय करें
draw-for-tied-prize = ड्रॉ से तय करें: { $prize }
other-prizes-open = दूसरे इनाम अभी खुले हैं।
go-to-next-stage = अगला चरण
play-the-next-game = अगला खेल खेलें
report-after-last-game = रिपोर्ट

closest-cards = जीत के सबसे क़रीब टिकट
who-is-close = कौन क़रीब है
cards-standing = अभी खड़े टिकट
close-of-cards = कुल { $count } टिकट में से
complete-unclaimed = { $count ->
        [one] { $count } टिकट पूरा
       *[other] { $count } टिकट पूरे
    }, पर दावा नहीं हुआ
complete-unaccepted = { $count ->
        [one] { $count } टिकट पूरा
       *[other] { $count } टिकट पूरे
    }, अभी मंज़ूर नहीं
spare-cards-cannot-win = { $count ->
        [one] { $count } छपा टिकट अभी नहीं जीत सकता
       *[other] { $count } छपे टिकट अभी नहीं जीत सकते
    }
no-card-is-for-this-game = चालू टिकटों में से कोई भी इस खेल का नहीं है।
no-ball-would-win = अभी किसी नंबर से जीत नहीं होगी।
no-item-would-win = अभी किसी आइटम से जीत नहीं होगी।
show-what-would-win = दिखाएँ किससे जीत होगी
balls-that-would-win = { $more ->
        [0] इनसे जीत होगी: { $balls }
       *[other] इनसे जीत होगी: { $balls } और { $more } अन्य
    }

plan-your-evening = अपना आयोजन तय करें
plan-several = कई खेल तय करें
plan-a-game = एक खेल तय करें
load-programme = कार्यक्रम लोड करें
prize-is-for = इनाम { $stage } किस पर
add-a-prize = इनाम जोड़ें
remove-last-prize = आख़िरी इनाम हटाएँ
how-many-games = कितने खेल
price-of-a-book = एक बुकलेट का दाम
price-of-a-card = एक टिकट का दाम
prizes-as-table = या ऐसी तालिका पेस्ट करें जिसमें हर इनाम की एक पंक्ति हो, और शीर्षक हों: खेल, इनाम, दाता और कीमत।
prizes-as-list = इनाम, हर खेल के लिए एक पंक्ति में। लिखें, या स्प्रेडशीट से पेस्ट करें।
plan-the-games = खेल तय करें
plan-so-many = { $count } खेल तय करें
games-planned = { $count ->
        [one] { $count } खेल तय हुआ।
       *[other] { $count } खेल तय हुए।
    }
your-evening = आपका आयोजन
planned-game = खेल
change-each-later = बाद में आप हर खेल बदल सकते हैं और उसमें जैकपॉट रख सकते हैं। या खेल एक-एक करके तय करें।
next-print = हर खिलाड़ी के लिए एक बुकलेट छापें, जिसमें हर खेल की शीट हो।
next-sell = बुकलेट बेचें। सिर्फ़ बिकी हुई बुकलेट जीत सकती हैं।
next-sell-cards = अब काउंटर पर अपने टिकट बेचें।
next-call = पहला खेल तैयार है।
go-print-books = बुकलेट छापें

plan-is-playing = चल रहा है
plan-is-played = हो चुका
play-plan = खेलें
play-plan-named = { $name } खेलें
edit-plan-named = { $name } बदलें
move-plan-up = { $name } को ऊपर करें
move-plan-down = { $name } को नीचे करें
remove-plan-named = { $name } हटाएँ
books-expected = अंदाज़न कितनी बुकलेट
programme-currency-sign = मुद्रा का चिह्न
save-programme = अगली बार के लिए सेव करें

report-heading = रिपोर्ट
report-titled = रिपोर्ट: { $title }
evening-is-empty = हर खेल यहाँ अपनी कॉल, विजेताओं और दिए गए इनामों के साथ दिखेगा।
print-the-report = रिपोर्ट छापें
report-earlier-too = पिछले आयोजन भी
report-paid-in-all = कुल भुगतान: { $sum }
evening-paid-and-left = कुल भुगतान: { $sum }। बराबरी के बँटवारे से बचा: { $remainder }
report-counts = { $games } खेल। अभी आपके पास { $players } खिलाड़ी और खेल में { $cards } टिकट हैं।
report-evening-game = आयोजन { $evening }, { $game }
report-collection = दिए जाने वाले इनाम
report-signature = हस्ताक्षर
evening-being-played = चल रहा है
report-review = ब्योरा
report-review-game = खेल { $game } का ब्योरा
report-calls = { $count } कॉल: { $calls }
evening-by-hand = हाथ से दर्ज: { $calls }
evening-taken-back = निकालकर वापस लिए: { $calls }
evening-no-winner = कोई विजेता नहीं।
report-pattern = पैटर्न
report-winner = विजेता
report-on-call = किस कॉल पर
evening-paid = भुगतान
report-unlisted = { $count } और भुगतान देखने के लिए “CSV डाउनलोड करें” दबाएँ।

start-new-evening = नया आयोजन
ask-new-evening = नया आयोजन शुरू करें?
new-evening-ends-game = इससे खेल { $game } ख़त्म होगा और बोर्ड साफ़ हो जाएगा।
new-evening-explained = कार्यक्रम और रिपोर्ट खेल 1 से फिर शुरू होंगे। खिलाड़ी, टिकट और पिछले खेल बने रहेंगे।
new-evening-retires-books = बुकलेट { $books } अब नहीं जीत सकेंगी, चाहे बिकी हों या नहीं, और हिसाब नए सिरे से शुरू होगा।

welcome-and-break = स्वागत और मध्यांतर
show-the-welcome = स्वागत दिखाएँ
show-the-leaders = दिखाएँ सबसे ज़्यादा कौन जीता
break-minutes = मिनट
show-sum-raised = जमा रकम दिखाएँ
start-a-break = मध्यांतर शुरू करें
interlude-explained = यह अगले नंबर तक बड़ी स्क्रीन पर दिखेगा।
raffle-heading = लकी ड्रॉ
raffle-draw-from = किनमें से निकालें
raffle-from-tickets = पर्चियाँ
raffle-from-books = बिकी हुई बुकलेट
raffle-from-cards = बिके हुए टिकट
gift-pictures = इनामों की तस्वीरें
gift-pictures-explained = जिस इनाम के लिए खेल चल रहा हो, उसकी तस्वीर बड़ी स्क्रीन पर दिखती है।
gift-add-picture = तस्वीर जोड़ें
gift-picture-of = { $prize } की तस्वीर जोड़ें
gift-remove-picture = { $prize } की तस्वीर हटाएँ
raffle-ticket-numbers = पर्चियों के नंबर
raffle-tickets-hint = नीला 1-200, गुलाबी 1-150
raffle-prize = इनाम
raffle-prize-hint = 10, या गिफ़्ट हैंपर
raffle-draw-ticket = पर्ची निकालें
raffle-draw-again = कोई नहीं आया: फिर निकालें
raffle-drawn = निकल चुकीं

cause-heading = आयोजन का मकसद
cause-explained = इसका नाम, लोगो और रंग बड़ी स्क्रीन और बुकलेट पर आएँगे।
cause-name-hint = बसंत मेला
cause-colour = रंग
cause-no-colour = कोई रंग नहीं
cause-house-rules = आपके नियम, एक पंक्ति में
cause-house-rules-hint = अगले नंबर से पहले आवाज़ दें
cause-choose-logo = लोगो चुनें
cause-logo = लोगो
cause-remove-logo = लोगो हटाएँ
cause-add-sponsors = प्रायोजकों की तस्वीरें जोड़ें
cause-sponsor = प्रायोजक { $number }
cause-remove-sponsor = प्रायोजक { $number } हटाएँ

takings-which-evening = कौन-सा आयोजन
takings-this-evening = यह आयोजन
takings-of-evening = आयोजन { $evening }
ledger-heading = बाकी लेन-देन
ledger-kind = प्रकार
takings-line-cost = ख़र्च
takings-line-donation = दान
ledger-sales = दूसरी बिक्री
ledger-sum = रकम
ledger-what-for = किसलिए
ledger-what-for-hint = हॉल का किराया
ledger-counts-for = किसमें गिनें
ledger-whole-evening = पूरा आयोजन
ledger-add = जोड़ें
ledger-remove = हटाएँ: { $line }

dismiss = ठीक है
last-change = पिछला बदलाव: { $what }
help = मदद
notices = आभार और लाइसेंस
more-help = और मदद
help-not-here = मदद के पेज अभी नहीं आए। इंटरनेट जाँचें और फिर कोशिश करें।
keys = कीबोर्ड
big-screen = बड़ी स्क्रीन
own-cage-setting = नंबर मेरी अपनी थैली से निकलेंगे

places-menu = मेन्यू
command-field = कमांड
command-field-hint = कमांड लिखें, जैसे help
command-log = लॉग
pasted-lines-not-run = { $count ->
        [one] पेस्ट की हुई 1 पंक्ति नहीं चली।
       *[other] पेस्ट की हुई { $count } पंक्तियाँ नहीं चलीं।
    }
closed-title = हॉल बंद है
closed-saved = आपके खेल इस ब्राउज़र में सेव हैं। फ़ाइल ज़्यादा सुरक्षित है, क्योंकि ब्राउज़र सेव की हुई चीज़ें मिटा सकता है।
closed-unsaved = यह ब्राउज़र आपके खेल सेव नहीं कर सका, इसलिए जाने से पहले फ़ाइल सेव कर लें।
closed-open-again = हॉल फिर खोलें

game-not-saving = यह ब्राउज़र खेल सेव नहीं कर रहा ({ $why })।
game-not-saving-advice = “फ़ाइल सेव करें” दबाएँ। खेल तभी तक सुरक्षित है जब तक यह टैब खुला है, और फ़ोन या टैबलेट इसे बिना पूछे बंद कर सकता है।
media-not-saving = यह ब्राउज़र कुछ तस्वीरें या ऑडियो सेव नहीं कर रहा ({ $why })।
media-not-saving-advice = यह टैब खुला रहने तक वे रहेंगे। उन्हें रखने के लिए “फ़ाइल सेव करें” दबाएँ।
opened-only-part = जो सेव था, उसका कुछ ही हिस्सा यहाँ खुल सका ({ $why })।
opened-only-part-advice = जहाँ पिछली बार खेले थे, वहीं जारी रखें।
keep-aside-and-play = उसे अलग रखें, और यहाँ खेलें
opened-up-to-damage = जो सेव था, उसका कुछ हिस्सा नहीं खुल सका ({ $why })। उससे पहले का सब आपके पास है। मूल कॉपी “हॉल” स्क्रीन पर “पिछले हॉल” में है।
phones-not-hearing = फ़ोन तक नंबर नहीं पहुँच रहे।
phones-not-hearing-advice = संपर्क टूट गया है। आप नंबर बोलते रहें। संपर्क लौटने पर छूटे नंबर फ़ोन पर आ जाएँगे।
room-runs-twice = यही लाइव रूम किसी और टैब या ब्राउज़र में भी चल रहा है। एक जगह बंद कर दें।
close-room-here = यहाँ बंद करें
too-few-cards-for-phones = फ़ोन वाले { $count ->
        [one] 1 खिलाड़ी
       *[other] { $count } खिलाड़ियों
    } के लिए इस सेट में अलग-अलग टिकट कम बचे हैं। हर खिलाड़ी को कम टिकट दें, या सेट में आइटम जोड़ें।
banner-live-room = लाइव रूम
another-tab-runs-game = खेल दूसरे टैब में चल रहा है। यह टैब बस उसे दिखा रहा है।
take-over-from-tab = खेल संभालें

new-version-ready = नया संस्करण तैयार है। खेल जैसा आपने छोड़ा है, वैसा ही रहेगा।
update-now = अभी अपडेट करें
update-later = बाद में
auto-call-running = ऑटो-कॉल चल रही है।
auto-call-running-after = ऑटो-कॉल चल रही है। पिछला नंबर { $ball } था।
pause-auto-call = रोकें
banner-shows-interlude = बड़ी स्क्रीन पर: { $what }
banner-shows-card = बड़ी स्क्रीन पर टिकट { $card } दिख रहा है।
banner-shows-winners = बड़ी स्क्रीन पर विजेता दिख रहे हैं।
banner-show-board = बोर्ड दिखाएँ
keep-copy-of-evening = यह आख़िरी खेल था। आयोजन की एक कॉपी रख लें।
see-evenings-takings = हिसाब देखें

space-key = Space
page-down-key = Page Down
escape-key = Esc
with-ctrl-key = Ctrl+{ $key }
with-alt-key = Alt+{ $key }
with-ctrl-option-keys = Ctrl+Option+{ $key }
key-draws = नंबर निकालें
key-types-name = दावा जाँचने के लिए नाम लिखें
key-types-number = अपनी थैली से निकला नंबर लिखें। नंबर कंप्यूटर निकाल रहा हो, तो जाँच के लिए टिकट नंबर लिखें
key-escapes = ऑटो-कॉल रोकें, या बॉक्स से बाहर आएँ
key-undoes = वापस लें (बॉक्स से बाहर हों तब)
key-moves-about = बोर्ड या टिकट पर इधर-उधर जाएँ
key-types-command = कमांड लिखें
key-helps = इस स्क्रीन की मदद
key-marks = नंबर या आइटम दर्ज करें
key-auto-calls = ऑटो-कॉल चलाएँ या रोकें
key-repeats-call = पिछली कॉल फिर बोलें या बजाएँ
key-shows-answer = पहेली या गाने का जवाब बड़ी स्क्रीन पर दिखाएँ
key-turns-voice = आवाज़ चालू या बंद करें
key-chooses-pattern = पैटर्न चुनें
key-edits-stages = चरण और इनाम बदलें
key-opens-big-screen = बड़ी स्क्रीन खोलें
key-shows-winners = बड़ी स्क्रीन पर विजेता या बोर्ड दिखाएँ
key-next-screen = अगली स्क्रीन
key-previous-screen = पिछली स्क्रीन
list-typed-commands = कमांड की सूची दिखाएँ

settings-house-rules = आपके नियम
settings-this-device = यह डिवाइस
settings-event-title = शीर्षक
settings-event-title-hint = बसंत मेला
settings-rooms-language = खिलाड़ियों की भाषा
settings-last-ball = दावे में आख़िरी नंबर होना ज़रूरी है
settings-skip-columns = जो कॉलम पैटर्न में नहीं आते, उन्हें छोड़ दें
settings-one-prize = एक खेल में एक खिलाड़ी को एक से ज़्यादा इनाम नहीं
settings-fresh-row = जीत चुकी लाइन अगला इनाम नहीं जीत सकती
settings-split = बराबरी पर इनाम बाँटें
settings-split-by-card = टिकटों के बीच
settings-split-by-player = खिलाड़ियों के बीच
settings-currency = मुद्रा का चिह्न
settings-coin = सबसे छोटा सिक्का (बँटा इनाम नीचे की ओर राउंड होगा)
settings-speak = हर नंबर बोलकर सुनाएँ
settings-voice-language = भाषा
settings-language-of-room = खिलाड़ियों वाली
settings-second-language = दूसरी भाषा
settings-voice = आवाज़
settings-devices-voice = डिवाइस की अपनी
settings-speed = रफ़्तार
settings-very-slow = बहुत धीमी
settings-slow = धीमी
settings-steady = सामान्य
settings-brisk = तेज़
settings-repeat = अंक दोहराएँ: “बी, बारह। एक, दो।”
settings-nicknames = 90 नंबरों के पारंपरिक जुमले, अंग्रेज़ी या इतालवी में
settings-chime = हर नंबर से पहले घंटी
settings-theme = थीम
settings-theme-system = डिवाइस जैसी
settings-theme-light = हल्की
settings-theme-dark = गहरी
settings-theme-contrast = हाई कंट्रास्ट
settings-single-keys = एक बटन वाले शॉर्टकट, जैसे नंबर निकालने के लिए Space
settings-title = सेटिंग
settings-sound-check = आवाज़ जाँचें
no-voice-for-language = इस डिवाइस में { $language } की आवाज़ नहीं है।

opening-your-games = आपके खेल खुल रहे हैं…
saving-your-games = सेव हो रहा है…
looking-it-up = खोजा जा रहा है…
working-on-a-press = काम चल रहा है…
running-typed-line = “{ $line }” चल रहा है

cancelled-and-unchanged = रद्द कर दिया। कुछ नहीं बदला।
dropped-with-cancelled-work = यह नहीं हुआ, क्योंकि इससे पहले वाला काम रद्द कर दिया गया था।
restarted-after-fault = कुछ गड़बड़ हुई, और Bingo Hall ने आपके सेव किए खेल दोबारा खोले हैं। देख लें कि आपका पिछला काम हुआ या नहीं। न हुआ हो, तो फिर करें।
unreadable-left-alone = कुछ नहीं बदला गया, क्योंकि यह पेज आपके सेव किए सारे खेल नहीं पढ़ पा रहा।
another-tab-came-first = दूसरे टैब ने पहले बदलाव कर दिया, इसलिए यह नहीं हुआ। अब यह टैब ताज़ा है, आप फिर कोशिश कर सकते हैं।

change-not-saved = यह सेव नहीं हुआ है, और यह टैब खुला रहने तक ही सुरक्षित है।
unreadable-hall-title = न खुलने वाला हॉल
storage-was-cleared = इसका स्टोरेज मिटा दिया गया
another-tab-saved-other-game = दूसरे टैब ने कोई और खेल सेव किया है: इस टैब का खेल फ़ाइल में सेव करें, फिर पेज दोबारा खोलें

keep-games-safe = अपने खेल सुरक्षित रखें
what-a-hall-is = हॉल यानी वह सब जो आप यहाँ रखते हैं: आपके खिलाड़ी, टिकट, खेल और पैसों का हिसाब।
how-hall-is-saved = हर बदलाव उसी समय इस ब्राउज़र में सेव हो जाता है। सुरक्षित कॉपी के लिए “फ़ाइल सेव करें” दबाएँ। उसे किसी भी दूसरे डिवाइस पर “फ़ाइल से वापस लाएँ” से खोल सकते हैं। उसमें लाइव रूम का लिंक नहीं होता।
hall-restore-file = फ़ाइल से वापस लाएँ
hall-run-script = स्क्रिप्ट चलाएँ
hall-close = हॉल बंद करें
hall-start-afresh = नई शुरुआत करें
hall-start-afresh-about = एक खेल चुनें, और बिना खिलाड़ियों या टिकटों के शुरू करें। अभी जो कुछ है, वह “पिछले हॉल” में रखा रहेगा।
earlier-halls = पिछले हॉल
hall-reopen = फिर खोलें
hall-reopen-named = { $title } फिर खोलें
hall-save-named = { $title } को फ़ाइल में सेव करें
hall-rename-named = { $title } का नाम बदलें
hall-delete-named = { $title } मिटाएँ
rename-a-hall = हॉल का नाम बदलें
hall-title = शीर्षक
hall-delete-question = यह हॉल हमेशा के लिए मिटाएँ?
hall-delete = मिटाएँ
hall-delete-warning = { $title }: { $summary }। इसे वापस नहीं लाया जा सकेगा।
hall-summary-and-time = { $summary }। { $time }
hall-all-changes = सभी बदलाव
pages-of-changes = बदलावों
hall-no-changes-yet = हर बदलाव यहाँ दिखता है, और वापस लेने पर भी दर्ज रहता है।
hall-change-undone = { $change } (वापस लिया)

only-in-this-browser = सिर्फ़ इस ब्राउज़र में सेव है
keep-a-copy = कॉपी रखें
download-a-copy = कॉपी डाउनलोड करें
copy-has-stopped = आपकी कॉपी अपडेट नहीं हो रही
resume-copy = अपडेट जारी रखें
copy-explained = या ऐसी कॉपी रखें जो अपने आप अपडेट होती रहे, जैसे पेन ड्राइव पर। वह फ़ाइल जिसके पास होगी, वह आपका लाइव रूम चला सकेगा।
choose-file-for-copy = जगह चुनें
copy-is-kept-in = { $name } में एक कॉपी अपडेट होती रहती है।
copy-was-kept-in = { $name } वाली कॉपी अपडेट नहीं हो रही।
stop-copy = कॉपी रखना बंद करें

which-file = कौन-सी फ़ाइल?
choose-named-file = { $name } चुनें, और साथ में वे फ़ाइलें भी जो उसके साथ की हों। यह पेज सिर्फ़ आपकी चुनी फ़ाइलें पढ़ सकता है, इसलिए फ़ाइल बदलने पर उसे दोबारा चुनें।
file-opens-in-part = यह फ़ाइल पूरी नहीं खुल सकती
keep-what-i-have = जो अभी है, वही रखें
open-readable-part = जितना पढ़ा जा सके, खोलें
dropped-question = { $count ->
        [one] आप इस फ़ाइल का क्या करना चाहेंगे?
       *[other] आप इन फ़ाइलों का क्या करना चाहेंगे?
    }
dropped-import = खिलाड़ी या टिकट इंपोर्ट करें
dropped-run = स्क्रिप्ट की तरह चलाएँ
dropped-restore = सेव किए खेल वापस लाएँ
dropped-open-card = एक टिकट की तरह खोलें
dropped-for-commands = { $count ->
        [one] अब कमांड में यह फ़ाइल नाम से इस्तेमाल हो सकती है।
       *[other] अब कमांड में ये फ़ाइलें नाम से इस्तेमाल हो सकती हैं।
    }

busy-simulating = सिमुलेशन चल रहा है
busy-with-odds = संभावना निकाली जा रही है
busy-with-chances = जीत के मौके गिने जा रहे हैं
busy-making-pages = पेज बन रहे हैं
busy-making-file = फ़ाइल बन रही है

job-was-cancelled = रद्द कर दिया।
job-has-failed = { $kind ->
        [sim] सिमुलेशन पूरा नहीं हो सका: { $why }
        [odds] संभावना नहीं निकाली जा सकी: { $why }
        [chances] जीत के मौके नहीं गिने जा सके: { $why }
        [print] पेज नहीं बन सके: { $why }
       *[export] फ़ाइल नहीं बन सकी: { $why }
    }
printed-page-number = पेज { $page }

busy-adding-media = तस्वीरें और ऑडियो जुड़ रहे हैं
saved-media-cancelled = आपने “रद्द करें” दबाया, इसलिए { $file } तस्वीर या ऑडियो की { $count ->
        [one] 1 फ़ाइल
       *[other] { $count } फ़ाइलों
    } के बिना सेव हुई।
saved-media-lost = { $file } तस्वीर या ऑडियो की { $count ->
        [one] 1 फ़ाइल के बिना सेव हुई। वह इस ब्राउज़र से खो गई है, या उसके लिए जगह नहीं है।
       *[other] { $count } फ़ाइलों के बिना सेव हुई। वे इस ब्राउज़र से खो गई हैं, या उनके लिए जगह नहीं है।
    }

odds-cards-in-room = हॉल में टिकट
odds-pattern = पैटर्न
odds-exact = सटीक हिसाब
odds-simulated-from = { $count ->
        [one] { $count } खेल का सिमुलेशन
       *[other] { $count } खेलों का सिमुलेशन
    }
odds-basis = { $count } टिकट के लिए { $method }।
odds-how-long = कितना समय लगेगा?
odds-about-calls = लगभग { $mean } कॉल।
odds-pace = हर कॉल में सेकंड
odds-how-often-shared = इनाम कितनी बार बँटता है?
odds-mean-winners = औसतन { $mean } विजेता होते हैं।
odds-what-limit = जैकपॉट की सीमा क्या रखें?
odds-one-night-in = कितने आयोजनों में एक बार लगे
odds-my-chance = मेरा मौका कितना है?
odds-cards-held = मेरे पास टिकट
odds-when-it-ends = खेल कब ख़त्म होता है
odds-chart-to-come = संभावना निकलने पर यहाँ चार्ट दिखेगा।
odds-table = हर कॉल के आँकड़े
odds-table-call = कॉल
odds-won-on = इसी पर जीत
odds-won-by = यहाँ तक जीत
odds-simulated-on = सिमुलेशन में, इसी पर
chances-from-here = यहाँ से जीत के मौके
chances-after-calls = { $count } कॉल के बाद
chances-to-come = हिसाब लग रहा है…

odds-simulate-it = सिमुलेशन करके देखें
odds-games = खेल
odds-seed = सीड
odds-any-seed = कोई भी
odds-simulate = सिमुलेशन चलाएँ
odds-games-simulated = सिमुलेशन के खेल
odds-minimum = सबसे कम
odds-maximum = सबसे ज़्यादा
odds-average = औसत
odds-interval = 95% दायरा
odds-ties = बराबरी
odds-kinds-of-line = आड़ी, खड़ी, तिरछी लाइन बनी
odds-exact-average = सटीक औसत { $mean } है, और { $ties } में बराबरी होती है।
odds-estimated-average = अनुमानित औसत { $mean } है, और { $ties } में बराबरी होती है।

chart-described = हर कॉल पर खेल ख़त्म होने की संभावना। आधे खेल कॉल { $median } तक ख़त्म हो जाते हैं। आँकड़े तालिका में हैं।
chart-winning-call = जीत वाली कॉल
chart-estimated = सिमुलेशन से अनुमान
chart-bars = { $count ->
        [1] सिमुलेशन
       *[other] सिमुलेशन, हर पट्टी में { $count } कॉल
    }

one-card-heading = एक टिकट, आपके खेलों से अलग
one-card-paste = 75 नंबर वाला टिकट पेस्ट करें: ग्रिड, डिक्शनरी या सूची। X या 0 यानी कटा हुआ खाना।
one-card-open = यह टिकट खोलें
one-card-random = कोई भी टिकट
one-card-shown = टिकट
one-card-how-to-mark = इसके नंबरों पर क्लिक करें, या निकले नंबर लिखें।
one-card-calls = निकले नंबर
one-card-mark = नंबर काटें
one-card-called = { $count } कॉल: { $calls }
one-card-is-missing = टिकट पेस्ट करें, या “कोई भी टिकट” दबाएँ।

room-controls = कॉलर के बटन
room-auto-call = ऑटो-कॉल
room-pause = रोकें
room-which-song = कौन-सा गाना?
room-back-to-game = खेल पर लौटें
room-voice = आवाज़
room-full-screen = पूरी स्क्रीन
room-leave = बाहर जाएँ
window-is-giant = दूसरी विंडो में बोर्ड की जगह बहुत बड़ा नंबर दिखाएँ

what-to-print = क्या छापना है
print-new-cards = टिकट
print-by-number = टिकट, नंबर देकर
print-books = बुकलेट
print-books-again = बुकलेट दोबारा, नंबर देकर
print-callers-list = कॉलर की सूची
print-callers-sheet = कॉलर की शीट
print-programme = कार्यक्रम
how-many = कितने
cards-on-a-sheet = एक शीट पर टिकट
sheet-as-before = पहले जैसा
book-numbers = बुकलेट नंबर
book-numbers-hint = 17, या 1-20
card-numbers = टिकट नंबर
look = डिज़ाइन
look-classic = क्लासिक
look-playful = मज़ेदार
look-elegant = शानदार
large-print = बड़े अक्षर
look-colour = रंग
look-own-colours = जैसा है वैसा
centre-word = बीच में शब्द
centre-picture = बीच में तस्वीर
centre-picture-off = तस्वीर नहीं
name-line = नाम लिखने के लिए खाली जगह
with-qr-code = क्यूआर कोड
small-number = टिकट नंबर छोटा छापें
cards-are-for-sale = ये बेचने के लिए हैं, और सिर्फ़ बिके टिकट जीत सकेंगे
more-choices = और विकल्प
more-for-cards = रंग, बीच का खाना, शीर्षक वग़ैरह
to-a-page = एक पेज पर
best-fit = जितने ठीक बैठें
six-a-strip = 6, पूरी पट्टी
paper-size = काग़ज़
paper-letter = Letter
print-title = शीर्षक
no-title = ज़रूरी नहीं
save-ink = स्याही बचाएँ
cut-marks = काटने के निशान
players-names = हर टिकट पर खिलाड़ी का नाम छापें
game-by-game = हर खेल अलग, रंगीन काग़ज़ के लिए
download-pdf = PDF डाउनलोड करें
print-now = अभी छापें
print-or-save = छापें, या PDF में सेव करें…
type-how-many = लिखें कि कितने टिकट चाहिए।
type-card-numbers = जो टिकट छापने हैं, उनके नंबर लिखें।
type-book-numbers = जो बुकलेट दोबारा छापनी हैं, उनके नंबर लिखें।
unprinted-in-play = { $count ->
        [one] खेल में शामिल एक टिकट छपा नहीं है।
       *[other] खेल में शामिल { $count } टिकट छपे नहीं हैं।
    }
print-those-in-play = इनकी जगह { $count ->
        [one] वह टिकट
       *[other] वे टिकट
    } छापें
same-as-before = ये आप पहले छाप चुके हैं। इन पर फिर वही नंबर होंगे।
print-from-one = फिर टिकट 1 से शुरू करें
preview = झलक
preview-cards = टिकट { $numbers }।
preview-is-sample = यह नमूना है: असली टिकटों पर दूसरे नंबर होंगे।
preview-pages = { $count } पेज
pages-of-preview = झलक
preview-of-page = पेज { $page } की झलक
font-lacks-letters = PDF के फ़ॉन्ट “{ $text }” नहीं दिखा सकते, इसलिए ये पेज ब्राउज़र छापेगा। वह इन्हें PDF में सेव भी कर सकता है।

cards-ready = { $count ->
        [one] आपका टिकट तैयार है
       *[other] आपके { $count } टिकट तैयार हैं
    }
cards-done = PDF डाउनलोड की हो, तो उसे खोलकर छापें। हर टिकट का अपना नंबर है ({ $numbers })। कोई आवाज़ दे, तो आपको वही नंबर जाँचना है।
all-can-win = { $count ->
        [one] यह टिकट जीत सकता है।
       *[other] सभी { $count } जीत सकते हैं।
    }
some-can-win = { $playing ->
        [0] ये टिकट अभी नहीं जीत सकते।
        [one] { $count } में से { $playing } जीत सकता है।
       *[other] { $count } में से { $playing } जीत सकते हैं।
    }
use-these-cards = { $count ->
        [one] यह टिकट खेल में लें
       *[other] ये { $count } टिकट खेल में लें
    }
only-those-sold = सिर्फ़ बिके हुए…
print-same-again = यही दोबारा छापें
print-others = और छापें, सब अलग
print-again = दोबारा छापें
printed-cards = छपे टिकट
books-ready = बुकलेट { $numbers } तैयार हैं
books-done = PDF डाउनलोड की हो, तो उसे खोलकर छापें। बुकलेट बिकने के बाद ही जीत सकती है।
go-sell-books = बुकलेट बेचें
when-all-are-seated = सब तैयार हो जाएँ, तो पहला खेल शुरू करें।

how-phones-connect = फ़ोन कैसे जुड़ें?
one-link = सबके लिए एक लिंक
one-link-about = एक लिंक भेजें, या उसका क्यूआर कोड दिखाएँ। हर खिलाड़ी अपना नाम लिखकर टिकट पाता है, हर नंबर देखता है और बटन दबाकर दावा करता है।
public-relays-offer = नंबर मुफ़्त सर्वरों से होकर जा सकते हैं, जिन्हें { $owners } चलाते हैं। वे खेल नहीं पढ़ सकते, पर हर फ़ोन का इंटरनेट पता देखते हैं, और कोई गारंटी नहीं देते। यह छोटे खेल के लिए है: 30 फ़ोन तक, बिना तस्वीरों के।
use-public-relays = मुफ़्त सर्वर इस्तेमाल करें
one-link-not-here = Bingo Hall की इस कॉपी में फ़ोन पर नंबर भेजने का इंतज़ाम नहीं है। जिन्होंने इसे वेब पर डाला है, वे यह कर सकते हैं: नीचे “एडवांस्ड” देखें।
open-the-room = लाइव रूम खोलें
room-opening = खुल रहा है…
own-links = हर खिलाड़ी का अलग लिंक
own-links-about = आप खिलाड़ी जोड़ते हैं और हर एक को उनका लिंक भेजते हैं। फ़ोन पर उनके टिकट दिखते हैं, और आपके बोलने पर वे ख़ुद नंबर काटते हैं। हर खेल से पहले उनसे कहें कि “मिटाएँ” दबाकर पैटर्न चुनें।
open-link = एक लिंक, भरोसे पर
open-link-about = जो भी इसे खोलेगा, उसे ऐसा टिकट मिलेगा जो जीतने पर ख़ुद बता देगा। आपको उनके निशान नहीं दिखेंगे, और यह पेज बंद किया जा सकता है।
link-for-anyone = खुला लिंक
copy-open-link = कॉपी करें
own-links-in-room = जिन्होंने फ़ोन बदला हो या आपसे टिकट ख़रीदे हों, उन्हें अपना अलग लिंक चाहिए। उससे रूम उनके टिकटों के साथ खुलता है।
search-players = नाम या टिकट नंबर से खोजें
copy-all-links = सभी लिंक कॉपी करें
download-links = तालिका डाउनलोड करें
no-link-matches = टिकट वाला ऐसा कोई खिलाड़ी नहीं मिला।
reach-same-network = फ़ोन उसी वाई-फ़ाई पर होने चाहिए जिस पर यह कंप्यूटर है।
reach-none = ये लिंक सिर्फ़ इसी कंप्यूटर पर खुल सकते हैं।
reach-none-advice = यहाँ Bingo Hall वेब पर नहीं है। { $print }, या कंप्यूटर के किसी जानकार से “एडवांस्ड” देखने को कहें।
print-instead = इसकी जगह टिकट छापें
advanced = एडवांस्ड
address-explained = फ़ोन को एक पता चाहिए जिस पर Bingo Hall खुले। इसकी फ़ाइलें किसी भी वेब होस्ट पर अपलोड करें, और वह पता यहाँ लिखें। इसी वाई-फ़ाई के फ़ोन के लिए वेब सर्वर { $command } से शुरू करें। खेल इसी कंप्यूटर पर रहता है।
public-address = Bingo Hall का सार्वजनिक पता
relay-explained = सबके लिए एक लिंक को रिले सर्वर चाहिए: WebSocket वाला MQTT ब्रोकर। वह संदेश नहीं पढ़ सकता। इस साइट का अपना सर्वर हो, तो उसके लिए इसे खाली छोड़ें। लॉगिन रूम के लिंक में जाता है, इसलिए खिलाड़ी उसे देख सकते हैं। सर्वर बदलने पर लिंक भी बदलता है।
relay-address = सर्वर का पता
open-with-relay = इस सर्वर से खोलें
move-to-relay = इस सर्वर पर जाएँ
save-room = कहीं और जारी रखने की फ़ाइल सेव करें

players-qr = { $name } का क्यूआर कोड
show-own-qr = क्यूआर कोड दिखाएँ
show-players-qr = { $name } का क्यूआर कोड दिखाएँ
copy-own-link = लिंक कॉपी करें
copy-own-link-for = { $name } का लिंक कॉपी करें
open-own-link = खोलें
open-cards-of = { $name } के टिकट खोलें

live-room-heading = लाइव रूम
close-the-room = रूम बंद करें
link-for-players = खिलाड़ियों के लिए लिंक
copy-room-link = रूम का लिंक कॉपी करें
copy-tv-link = टीवी लिंक कॉपी करें
room-code-is = कोड { $code }
code-is-typed-at = खिलाड़ी इसे { $page } पर लिख सकते हैं
code-is-typed-with-address = खिलाड़ी इसे { $page } पर लिख सकते हैं, पर उन्हें वह पता भी चाहिए जो आपने “एडवांस्ड” में दिया है। लिंक ज़्यादा आसान है।
new-room-link = नया लिंक…
ask-new-link = नया लिंक बनाएँ?
new-link-warning = आपके दिए हुए लिंक और कोड काम करना बंद कर देंगे, और हर खिलाड़ी का अपना लिंक भी।
new-link-moves-players = जुड़ चुके खिलाड़ियों को नए लिंक पर ले जाएँ
make-new-link = नया लिंक बनाएँ
cards-for-each-phone = हर खिलाड़ी को टिकट
i-deal-the-cards = कोई नहीं: मुझे ख़ुद बाँटने हैं
phones-show-books = आप बुकलेट बेच रहे हैं, इसलिए फ़ोन पर मुफ़्त टिकट नहीं मिलते। हर फ़ोन पर वे बुकलेट दिखती हैं जो { $door } उस खिलाड़ी के नाम से बिकी हैं।
at-the-door-link = काउंटर पर
hold-for-approval = नए खिलाड़ियों को मंज़ूरी तक रोकें
close-the-door = नए खिलाड़ियों का प्रवेश बंद करें
phones-mark-themselves = फ़ोन को अपने आप नंबर काटने दें
lobby-of = लॉबी: { $count } खिलाड़ी
lobby-list = लॉबी
lobby-is-empty = लोगों के जुड़ने पर उनके नाम यहाँ दिखेंगे।
waiting-to-join = इंतज़ार में
in-the-room = रूम में
admit-player = आने दें
admit-named = { $name } को आने दें
admit-all = सबको आने दें
turn-player-away = मना करें
turn-away-named = { $name } को मना करें
turn-all-away = सबको मना करें
rename-or-remove = नाम बदलें या हटाएँ
ask-remove-player = { $name } को हटाएँ?

copied-room-link = लिंक
copied-tv-link = टीवी का लिंक
copied-own-link = { $name } का लिंक
copied-every-link = सभी लिंक
copied-some-links = { $count } खिलाड़ियों में से { $linked } के लिंक

add-a-player-heading = नया खिलाड़ी
cards-to-deal = कितने टिकट दें
add-this-player = खिलाड़ी जोड़ें
how-many-players-typed = ये कितने खिलाड़ी हैं?
just-one-player = एक खिलाड़ी
and-other-players = और { $count } अन्य
or-import-or-print = या { $import }, या { $print }।
import-a-list-link = सूची इंपोर्ट करें
print-cards-link = टिकट छापें
ask-add-new-player = नया खिलाड़ी जोड़ें?
add-named-player = { $name } को जोड़ें
rename-a-player = खिलाड़ी का नाम बदलें

no-players-yet = अभी यहाँ कोई नहीं है। ऊपर खिलाड़ी जोड़ें, या { $import }।
cards-in-by-number = नंबर देकर टिकट खेल में लें
card-numbers-hint = 42, या 1001-1300
cards-player = खिलाड़ी
nobody-named = किसी के नाम नहीं
add-these-cards = टिकट जोड़ें
one-more-card-for = { $name } को +1 टिकट
rename-player-named = { $name } का नाम बदलें
remove-player-named = { $name } को हटाएँ
deal-to-those-without = बिना टिकट वाले { $count ->
        [one] 1 खिलाड़ी को { $deck } का एक टिकट दें
       *[other] { $count } खिलाड़ियों को { $deck } का एक-एक टिकट दें
    }
cards-in-play-heading = खेल में { $count } टिकट
cards-found-heading = { $count ->
        [one] { $count } टिकट मिला
       *[other] { $count } टिकट मिले
    }
no-card-matches = खेल में ऐसा कोई टिकट नहीं मिला।
cards-appear-here = बँटने के बाद टिकट यहाँ दिखेंगे। टिकट देने के लिए खिलाड़ी के आगे +1 दबाएँ।
change-who-holds = टिकट { $card } का खिलाड़ी बदलें
who-holds-card = टिकट { $card } किसके पास है?
give-the-card = दे दें
remove-card-numbered = टिकट { $card } हटाएँ

which-were-sold = कौन-से बिके?
none-were-sold = कोई नहीं बिका
how-to-type-sold = सभी बिके टिकटों के नंबर लिखें, एक-एक करके या 100-137 की तरह।
sold-puts-in = इससे { $entering ->
        [one] { $entering } टिकट खेल में आएगा।
       *[other] { $entering } टिकट खेल में आएँगे।
    }
sold-takes-out = इससे { $leaving ->
        [one] { $leaving } टिकट खेल से बाहर होगा।
       *[other] { $leaving } टिकट खेल से बाहर होंगे।
    }
sold-puts-in-and-takes-out = इससे { $entering ->
        [one] { $entering } टिकट खेल में आएगा
       *[other] { $entering } टिकट खेल में आएँगे
    }, और { $leaving ->
        [one] { $leaving } टिकट खेल से बाहर होगा।
       *[other] { $leaving } टिकट खेल से बाहर होंगे।
    }
sold-changes-nothing = इससे कुछ नहीं बदलेगा।
correct-sold-list = सूची सुधारें
put-sold-in-play = इन्हें खेल में लें

door-explained = बुकलेट में आयोजन के हर खेल की एक शीट होती है। छपने के बाद बुकलेट यहाँ बिकती हैं, और सिर्फ़ बिकी हुई ही जीत सकती हैं।
how-to-type-books = एक नंबर, कई नंबर, या 12-15 की तरह।
empty-sells-book = खाली छोड़ने पर बुकलेट { $book } बिकेगी।
a-book-costs = एक बुकलेट का दाम
extra-sheet-costs = एक शीट का दाम
set-price-first = पहले दाम तय करें। वह उसके बाद की बिक्री पर लगेगा।
went-for-nothing = { $what }: मुफ़्त।
went-for-each = { $what }: हर एक का दाम { $price } लगा।
change-other-price = बदलें
change-price-of = { $what } का दाम बदलें
real-price-of-each = हर एक का असल में लिया दाम
change-the-price-yes = बदल दें
count-left-over = या जो बचा है, उसे गिनें
leftover-books = जो बुकलेट नहीं बिकीं
books-not-sold-hint = 138-150, या खाली छोड़ें
sell-all-others = बाकी सब बेचें
unsold-cannot-win = { $count ->
        [one] { $count } बुकलेट बिकने तक नहीं जीत सकती
       *[other] { $count } बुकलेट बिकने तक नहीं जीत सकतीं
    }: { $numbers }
every-book-sold = सभी बुकलेट बिक गईं।
print-more-books = और छापें
books-sold-heading = बिक चुके
sales-appear-here = हर बिक्री यहाँ दिखेगी, ताकि आप उसे दोबारा छाप सकें या रिफ़ंड कर सकें।
find-a-sale = नाम या बुकलेट खोजें
sales-list = बिक्री
change-sale-price = दाम बदलें
change-paid-for = { $what } के लिए { $paid }: बदलें
reprint-sale = दोबारा छापें
reprint-sale-of = { $what } दोबारा छापें

pages-of-players = खिलाड़ियों
pages-of-cards = टिकटों
pages-of-sales = बिक्री
pages-of-links = लिंक
pages-of-lobby = लॉबी

own-cards-explained = या आपके पास नंबर वाले अपने टिकट हैं, जिन्हें आप हर बार बेचते हैं? सिर्फ़ बिके हुए ही जीत सकते हैं।
import-own-cards = अपने टिकट इंपोर्ट करें
type-cards-in = टिकट टाइप करें
take-out-of-stock = स्टॉक से टिकट हटाएँ
go-sell-cards = टिकट बेचें
cards-cost = { $count ->
        [1] एक टिकट का दाम
       *[other] { $count } टिकटों का दाम
    }
bundle-of = एक बंडल में टिकट
bundle-costs = उसका दाम
add-bundle = बंडल जोड़ें
leftover-sheets = जो शीट नहीं बिकीं
leftover-cards = जो टिकट नहीं बिके
unsold-cards-cannot-win = बिके नहीं, इसलिए जीत नहीं सकते ({ $count }): { $numbers }
typed-card-number = टिकट नंबर
typed-card-sheet = उसकी शीट
typed-card-numbers = उस पर छपे नंबर, लाइन-दर-लाइन
typed-numbers-left = { $count ->
        [0] पूरे हो गए। Enter दबाएँ, और अगला टिकट लिखें।
       *[other] नंबरों के बीच स्पेस दें। अभी बाकी: { $count }
    }
add-typed-card = यह टिकट जोड़ें

import-heading = खिलाड़ी या टिकट इंपोर्ट करें
import-explained = बुकिंग साइट, फ़ॉर्म या स्प्रेडशीट से नामों की सूची। या आपके अपने टिकट, उन पर छपे नंबरों के साथ।
import-drop-here = या खींचकर यहाँ छोड़ें: .xlsx, .csv या टेक्स्ट
import-paste = या स्प्रेडशीट से पेस्ट करें
import-paste-example =
    नाम, टिकट
    आशा, 2
    बशीर, 3
export-players = एक्सपोर्ट करें
export-players-explained = सभी खिलाड़ी और टिकट, स्प्रेडशीट की तालिका में। इसे बाद में फिर इंपोर्ट कर सकते हैं।

import-preview-explained = आप जो चुनेंगे या पेस्ट करेंगे, वह पहले यहाँ दिखेगा। “इंपोर्ट करें” दबाने तक कुछ नहीं बदलेगा।
import-preview-of = { $file } की झलक
import-file-unreadable = { $file } पढ़ी नहीं जा सकती, या चुनने के बाद बदल गई है। इसे दोबारा चुनें।
import-reading = पढ़ा जा रहा है…
import-brings-cards = { $players ->
        [1] 1 नया खिलाड़ी
       *[other] { $players } नए खिलाड़ी
    } और { $count } टिकट
import-brings-books = { $players ->
        [1] 1 नया खिलाड़ी
       *[other] { $players } नए खिलाड़ी
    } और { $count } बुकलेट
import-give-to = ये किसे दें
import-now = इंपोर्ट करें
import-paid-for-books = इन लोगों ने बुकलेट के पैसे दे दिए हैं
import-only-new = सिर्फ़ वही लें जो पिछली सूची के बाद नया है
import-change-game = { $balls } नंबर वाले खेल पर जाएँ
import-refund-these = इन्हें काउंटर पर रिफ़ंड करें
import-fewer-cards = रिफ़ंड हो चुका, या सूची में टिकट कम हैं
import-holds-and-listed = पास में { $holds }, पर सूची में { $listed }
import-more-books = और बुकलेट
import-more-cards = और टिकट
import-new-players = नए
import-book-count = { $count } बुकलेट
import-unchanged = { $count ->
        [one] { $count } खिलाड़ी
       *[other] { $count } खिलाड़ियों
    } के लिए कुछ नहीं बदलेगा।
import-as-stock = ये हमारे अपने टिकट हैं, जो बिकने पर ही खेल में आते हैं
import-brings-stock = आपके स्टॉक के लिए { $count } टिकट

which-game = कौन-सा खेल?
game-own-about = आपके अपने टिकट
game-make = दूसरे टिकट…
game-make-about = शब्द, तस्वीरें या गाने

rules-deck = सेट
rules-ready-made = तैयार खेल
rules-choose-ready-made = चुनें…
rules-edit-deck = सेट में बदलाव करें
rules-new-deck = नया सेट

rules-title = चरण और इनाम
rules-game-name = खेल का नाम
rules-stage = चरण { $stage }
rules-change-pattern = : पैटर्न बदलें
rules-prize = इनाम
rules-donor = किसकी ओर से
rules-value = कीमत
rules-consolation = सांत्वना इनाम
rules-prize-hint = 25, 50%, या गिफ़्ट हैंपर
rules-jackpot = जैकपॉट
rules-jackpot-limit = इस कॉल तक जीतने पर
rules-remove-stage = चरण { $stage } हटाएँ
rules-at-same-time = इसे साथ-साथ खेलें, चरण { $stage } के संग
rules-jackpot-grows = कोई न जीते, तो इतना बढ़े
rules-grows-by-nothing = कुछ नहीं
rules-limit-grows = और कॉल की सीमा इतनी बढ़े
rules-grows-by-no-calls = नहीं बढ़ेगी
rules-prize-is-no-money = “{ $prize }” रकम नहीं माना जाता, इसलिए यह न बराबरी पर बँटेगा, न कुल में जुड़ेगा।
rules-limit-guide = अभी खेल में शामिल { $count } टिकट के लिए एक अंदाज़ा। { $advice }
rules-add-stage = चरण जोड़ें
rules-winners = कितने विजेता
rules-count-of-winners = { $count } विजेता
rules-prize-of-place = विजेता { $place } का इनाम
how-cards-are-marked = निशान कैसे लगेंगे
marked-by-calls = कॉलर बोलेगा
marked-by-ticks = बिना कॉलर: जो हो, खिलाड़ी उसे काटें
marked-by-names = बिना कॉलर: हर खाने में एक नाम
marked-by-names-once = बिना कॉलर: हर खाने में अलग नाम
rules-wild = जोकर नंबर
rules-wild-digit = पहले नंबर के आख़िरी अंक वाले
rules-wild-parity = पहले नंबर की तरह सम या विषम
rules-only-cards = कौन-से टिकट जीत सकते हैं
rules-only-cards-hint = 1001-1300, या सबके लिए खाली
rules-change-won-stage = जीता जा चुका चरण बदलें?
rules-change-it = बदल दें
rules-change-won-game = अभी जीता गया खेल बदलें
rules-use-in-new-game = नए खेल में लगाएँ
rules-name-is-taken = कार्यक्रम में इस नाम का खेल पहले से है। दूसरा नाम लिखें।

picker-title = पैटर्न
picker-search = पैटर्न खोजें
picker-draw-own = अपना बनाएँ
picker-calls-are-for = हर पैटर्न पर लिखा है कि खेल में { $count } टिकट होने पर कितनी कॉल लगती हैं।
picker-becomes-next-stage = यह चरण जीता जा चुका है, इसलिए आप जो चुनेंगे वह अगला चरण बनेगा।
picker-ways = { $count ->
        [one] { $count } तरीका
       *[other] { $count } तरीके
    }
picker-about-calls = लगभग { $count } कॉल
picker-remove-named = { $pattern } हटाएँ
picker-no-match = ऐसा कोई पैटर्न नहीं मिला। आप इसे ख़ुद बना सकते हैं।
picker-play-on = इसके लिए आगे खेलें
picker-new-game = इससे नया खेल शुरू करें

drawing-title = पैटर्न बनाएँ
drawing-squares = काटे जाने वाले खाने
drawing-square = पंक्ति { $row }, कॉलम { $column }
drawing-ticket = यहाँ हर पंक्ति टिकट की एक लाइन के पाँच नंबर हैं, खाली खानों के बिना।
drawing-any = या कोई भी इतने नंबर
drawing-turning = इसे घुमाया जा सकता है
drawing-sliding = यह टिकट पर कहीं भी हो सकता है
drawing-twice = यह दो बार बनना चाहिए
drawing-apart = दो बार, कोई खाना साझा नहीं
drawing-save = सेव करके लगाएँ

big-screen-blocked = ब्राउज़र ने विंडो रोक दी। इस पेज के लिए पॉप-अप की अनुमति दें और फिर कोशिश करें।

relay-is-not-on-site = इस साइट पर सर्वर नहीं मिला।
relay-lacks-files = सर्वर के लिए ज़रूरी फ़ाइलें नहीं आई हैं।

start-question = आप क्या करना चाहेंगे?
job-call = नंबर बोलें
job-call-about = हॉल, वृद्धाश्रम या वीडियो कॉल के लिए
job-print = टिकट छापें
job-print-about = जितने चाहें, बड़े अक्षरों में भी
job-phones = फ़ोन पर खेलें
job-phones-about = एक लिंक भेजें, सबको टिकट मिलेगा
job-fundraiser = खेल से चंदा जुटाएँ
job-fundraiser-about = खेल तय करें, बुकलेट बेचें और हिसाब रखें
job-make = अपने टिकट बनाएँ
job-make-about = शब्दों, तस्वीरों या गानों से
job-join = खेल में जुड़ें
job-join-about = होस्ट से मिले कोड से
job-alone = अकेले खेलें
job-alone-about = कंप्यूटर के ख़िलाफ़
job-odds = संभावना देखें
job-odds-about = एक खेल में कितना समय लगेगा?
join-by-link = होस्ट का भेजा लिंक खोलें, या फ़ोन का कैमरा उनके क्यूआर कोड की ओर करें।
try-sample = चार नमूना खिलाड़ियों के साथ आज़माएँ
open-saved = सेव की हुई फ़ाइल खोलें
app-starts-empty = यह ऐप खाली शुरू होता है। Safari से अपने खेल लाने के लिए वहाँ फ़ाइल सेव करें और उसे यहाँ खोलें।

who-draws = नंबर कौन निकालेगा?
computer-draws = कंप्यूटर
computer-draws-about = आप “नंबर निकालें” दबाएँगे
cage-draws = मेरे पास अपनी थैली है
cage-draws-about = हर नंबर आप दर्ज करेंगे
where-shown = खिलाड़ी नंबर कहाँ देखेंगे?
shown-to-host = कहीं नहीं
shown-to-host-about = मुझे बोलकर सुनाने हैं
shown-here = इसी स्क्रीन पर
shown-here-about = बहुत बड़े, या टीवी पर मिरर करके
shown-in-window = दूसरी विंडो में
shown-in-window-about = प्रोजेक्टर या वीडियो कॉल के लिए

card-tag-bingo = जीत
card-tag-late = देर से
card-tag-complete = पूरा
squares-away = { $count } बाकी

all-ways-to-win = { $count ->
        [one] जीतने का 1 तरीका:
       *[other] जीतने के { $count } तरीके:
    }
first-ways-to-win = जीतने के { $count } तरीके, जिनमें से पहले { $shown } ये हैं:

pager-previous = { $what } का पिछला पेज
pager-next = { $what } का अगला पेज
pager-place = { $pages } में से पेज { $page }

draw = नंबर निकालें
say-again = फिर बोलें
number-pad = नंबर पैड
pad-ball = आपकी थैली से निकला नंबर
pad-clear = नंबर मिटाएँ
pad-call = कॉल करें
start-auto-call = ऑटो-कॉल
leave-cage = कंप्यूटर को निकालने दें

check = जाँचें
scan-a-card = टिकट स्कैन करें
not-this-games-sheet = यह इस खेल की शीट नहीं है
compare-the-numbers = ये नंबर खिलाड़ी के टिकट से मिला लें, कहीं टिकट नंबर ग़लत न सुना हो।
compare-the-items = ये आइटम खिलाड़ी के टिकट से मिला लें, कहीं टिकट नंबर ग़लत न सुना हो।
accept-the-claim = दावा मंज़ूर करें
show-win-on-big-screen = बड़ी स्क्रीन पर दिखाएँ
show-board-again = बोर्ड फिर दिखाएँ

buyers-name = ख़रीदार का नाम
no-buyers-name = ज़रूरी नहीं
sell-these-books = बेचें
what-is-sold = क्या
whole-books = पूरी बुकलेट
only-sheet-for = सिर्फ़ { $game } की शीट
refund-sale = रिफ़ंड करें
refund-sale-of = { $what } रिफ़ंड करें

crew-connected = जुड़े हैं
crew-connecting = जुड़ रहे हैं…
crew-offline = ऑफ़लाइन
crew-desk-silent = डेस्क से जवाब नहीं आ रहा
crew-room-closed = होस्ट ने रूम बंद कर दिया है
crew-link-broken = यह लिंक अधूरा है, या पेज पूरा लोड नहीं हुआ। इसे दोबारा खोलें, या होस्ट से लिंक फिर माँगें।
crew-removed = होस्ट ने यह डिवाइस टीम से हटा दिया है।

till-sheets = शीट
till-cards = टिकट
till-scan = स्कैन करें
till-books = बुकलेट
till-goods = क्या बेचना है

public-relays-silent = कोई मुफ़्त सर्वर जवाब नहीं दे रहा। देखें कि इंटरनेट चालू है, और फिर कोशिश करें।
site-not-set-up-for-phones = Bingo Hall की इस कॉपी में फ़ोन पर नंबर भेजने का इंतज़ाम नहीं है। पहले चलता था, तो इंटरनेट जाँचें। नहीं तो कंप्यूटर के किसी जानकार से “फ़ोन” टैब में “एडवांस्ड” देखने को कहें।
phone-connection-silent = फ़ोन वाला कनेक्शन जवाब नहीं दे रहा। देखें कि यह कंप्यूटर नेटवर्क पर है, और फिर कोशिश करें।
relay-is-silent = सर्वर जवाब नहीं दे रहा।
relay-passes-nothing = सर्वर कोई संदेश आगे नहीं भेज रहा।
relay-address-is-unusable = सर्वर का पता इस ब्राउज़र में नहीं चल सकता।
relay-bars-topics = सर्वर रूम के टॉपिक की अनुमति नहीं देता।
relay-refuses-login = सर्वर यूज़र नेम या पासवर्ड नहीं मान रहा।
relay-is-unreachable = सर्वर से संपर्क नहीं हो रहा।
relay-is-not-found = सर्वर नहीं मिला।

device-has-no-voice = इस डिवाइस में बोलने वाली आवाज़ नहीं है।
voice-failed = आवाज़ नहीं चली ({ $why })। नंबर ख़ुद बोलें, या सेटिंग में दूसरी आवाज़ आज़माएँ।

storage-is-full = इसका स्टोरेज भर गया है
storage-is-silent = स्टोरेज जवाब नहीं दे रहा
browser-lacks-room-for = इस ब्राउज़र में { $file } के लिए जगह नहीं है

part-has-stopped = Bingo Hall का एक हिस्सा रुक गया है या लोड नहीं हुआ। इंटरनेट जाँचें और पेज दोबारा खोलें।

hold-code-to-camera = टिकट का क्यूआर कोड कैमरे के सामने रखें।
camera-not-allowed = ब्राउज़र को कैमरे की अनुमति नहीं मिली। एड्रेस बार में अनुमति दें और फिर कोशिश करें।
camera-missing = इस डिवाइस में कैमरा नहीं है।
camera-in-use = कोई और प्रोग्राम कैमरा इस्तेमाल कर रहा है।
camera-needs-https = यहाँ कैमरा नहीं चल सकता, क्योंकि इस पेज का पता https से शुरू नहीं होता।
scanning-did-not-start = स्कैन शुरू नहीं हो सका। इंटरनेट जाँचें।
type-number-instead = आप नंबर लिख भी सकते हैं।

### Replies

quote-never-closed = यह उद्धरण चिह्न बंद नहीं किया गया।
word-is-no-command = { $word } कोई कमांड नहीं है।
how-to-call-it = इसे कॉल करने के लिए: mark { $ball }
how-to-list-commands = `help` से सूची दिखती है।
after-word-comes = `{ $word }` के बाद { $choices } आता है।
misuse-and-usage =
    { $why }
    { -tip }ऐसे लिखें: { $usage }
word-not-expected = यहाँ { $word } नहीं आना चाहिए।
quote-several-words = कई शब्दों वाला नाम दोहरे उद्धरण चिह्नों में लिखें।
word-is-no-choice = { $word } नहीं चलेगा। यहाँ { $choices } चाहिए।
serial-on-no-card = किसी टिकट का सीरियल { $serial } नहीं है।
takes-one-ball = इसमें एक ही नंबर दें।
not-a-count = { $word } 1 या उससे बड़ी पूरी संख्या नहीं है।
not-a-number-in-range = { $word } { $low } से { $high } तक की पूरी संख्या नहीं है।
only-a-sum-grows = जैकपॉट तभी बढ़ सकता है जब वह रकम हो।
buyer-is-a-number = ख़रीदार का नाम संख्या नहीं हो सकता। लगातार नंबर हाइफ़न से लिखें, जैसे 1-20।
raffle-prize-is-no-share = लकी ड्रॉ का इनाम कोई रकम या चीज़ होता है।
line-skipped-twice = एक पंक्ति दो बार दी गई है।

needs-a-choice = इसमें { $choices } चाहिए।
needs-the-word = इसमें `{ $word }` शब्द चाहिए।
needs-a-pattern = इसमें पैटर्न चाहिए।
needs-a-name = इसमें नाम चाहिए।
needs-a-deck = इसमें सेट चाहिए।
needs-a-card-id = इसमें टिकट नंबर चाहिए।
needs-card-ids = इसमें टिकटों के नंबर चाहिए।
needs-a-ball = इसमें खेल का कोई नंबर चाहिए।
needs-a-file-name = इसमें फ़ाइल का नाम चाहिए।
needs-a-number = इसमें संख्या चाहिए।
needs-an-item = इसमें आइटम चाहिए।
needs-a-grid = इसमें ग्रिड चाहिए।
needs-the-headings = इसमें शीर्षक चाहिए।
needs-a-relays-address = इसमें सर्वर का पता चाहिए।
needs-a-web-address = इसमें वेब पता चाहिए।
needs-what-the-qr-code-holds = इसमें क्यूआर कोड का टेक्स्ट चाहिए।
needs-a-sheet = इसमें शीट का नाम या नंबर चाहिए।
needs-a-column = इसमें कॉलम का नंबर या शीर्षक चाहिए।
needs-line-numbers = इसमें पंक्तियों के नंबर चाहिए, जैसे 3,7-9।
needs-book-numbers = इसमें बुकलेट नंबर चाहिए।
needs-sheet-numbers = इसमें शीट के नंबर चाहिए।
numbers-are-one-cards = ये नंबर एक ही टिकट के हैं, इसलिए एक ही टिकट बताएँ।
needs-ticket-numbers = इसमें पर्चियों के नंबर चाहिए।
needs-a-date = इसमें तारीख़ चाहिए, जैसे 2027-01-09।
needs-a-colour = इसमें रंग चाहिए।
needs-a-line-of-text = इसमें टेक्स्ट की एक पंक्ति चाहिए।
needs-a-known-colour = इसमें green या #c2185b जैसा कोई रंग चाहिए।
needs-one-plain-line = इसमें सादे टेक्स्ट की एक पंक्ति चाहिए, ज़्यादा से ज़्यादा { $most } अक्षरों की।
needs-a-sum-of-money = इसमें रकम चाहिए।
needs-a-prize = इसमें इनाम चाहिए।

sum-in-other-currency =
    यह रकम { $sign } में है, और हॉल की रकमें { $own } में हैं। इसे { $own } में लिखें, या पहले मुद्रा बदलें।
    { -tip }मुद्रा { $sign } करें: `set currency { $sign }`
sum-is-ambiguous = यह रकम साफ़ नहीं है। इसे बिना कॉमा के, और दशमलव के बाद ज़्यादा से ज़्यादा दो अंकों के साथ लिखें: 1000 या 7.50।
not-a-sum = { $word } 0 से { $most } तक की रकम नहीं है। { $advice }
write-a-number = सिर्फ़ संख्या लिखें, जैसे 25 या 7.50।
write-a-number-or-thing = सिर्फ़ संख्या लिखें, जैसे 25 या 7.50, या किसी चीज़ का नाम, जैसे "गिफ़्ट हैंपर"।

goodbye = फिर मिलेंगे।
sees-the-welcome = स्वागत
sees-the-board = बोर्ड
sees-the-leaders = कौन कितनी बार जीता
only-foreseen = यह सिर्फ़ पहले से देखा गया था, किया नहीं गया।
winners-must-now-claim = टिकट काग़ज़ या फ़ोन पर हैं, इसलिए अब जीतने के लिए खिलाड़ियों को आवाज़ देनी होगी।
file-misread = फ़ाइल को कुछ और समझकर पढ़ा गया।

script-stopped = { $file } को { $count } कमांड के बाद रोक दिया गया। { $why }
script-loaded = { $file } लोड हुई: { $count } कमांड।
script-loaded-with-refusals = { $file } लोड हुई: { $count } कमांड, { $refused } नामंज़ूर। पंक्ति { $line } देखें।
script-too-long = एक लोड में { $limit } कमांड की सीमा है। जो चल चुकीं, वे बनी रहेंगी।
not-from-a-script = `{ $command }` लोड की हुई फ़ाइल से नहीं चल सकती।
scripts-too-deep = एक के अंदर एक { $depth } फ़ाइलों की सीमा पार हो गई।
script-loads-itself = { $name } पहले से लोड हो रही है। इसे फिर लोड करने पर यह चक्कर कभी ख़त्म नहीं होगा।
script-is-a-saved-hall =
    { $name } सेव किया हुआ हॉल है, स्क्रिप्ट नहीं। इसे खोलने के लिए फ़ाइल से वापस लाएँ।
    { -tip }`restore { $name }` लिखें।

press-is-no-command = यह कमांड नहीं है।
press-is-no-job = यह कोई काम नहीं है।
press-prints-nothing-fresh = इससे कोई नया टिकट नहीं छपता।
press-imports-nothing = इससे कुछ इंपोर्ट नहीं होता।
press-sells-nothing = इससे कुछ नहीं बिकता।
replies-left-out = { $lost ->
        [one] { $lost } और पंक्ति
       *[other] { $lost } और पंक्तियों
    } के जवाब छोड़ दिए गए: जीत के अलावा, पेज एक लोड के { $most } MB जवाब ही रखता है। टर्मिनल प्रोग्राम सब दिखाता है।
reader-not-arrived = फ़ाइलें पढ़ने वाला टूल नहीं आया, या रुक गया है। इंटरनेट जाँचें।
relay-gave-no-answer = लाइव रूम नहीं जुड़ सका। इंटरनेट जाँचें और फिर कोशिश करें।
page-has-no-file = पेज के पास { $file } फ़ाइल नहीं है, या वह चुनने के बाद बदल गई है। { $how }
choose-file-with-script = इसे उस फ़ाइल के साथ चुनें या खींचकर छोड़ें जिसमें इसका नाम है।
choose-or-drop-file = इसे चुनें, या खींचकर पेज पर छोड़ें।
another-tab-runs-hall = यह हॉल दूसरे टैब में चल रहा है। यहाँ बदलाव करने के लिए “खेल संभालें” दबाएँ।
too-many-jobs = पेज में एक लोड से ज़्यादा से ज़्यादा { $most } सिमुलेशन, छपाई या एक्सपोर्ट शुरू होते हैं।
job-simulating = सिमुलेशन चल रहा है…
job-working-out = हिसाब लग रहा है…
job-making-pages = पेज बन रहे हैं…
job-making-file = फ़ाइल बन रही है…
kept-hall-unread = वह हॉल इस ब्राउज़र के स्टोरेज से पढ़ा नहीं जा सका।

paused-for-another-hall = दूसरा हॉल खोला गया
paused-for-winner = कोई जीत गया है
paused-for-shout = किसी ने आवाज़ दी
paused-for-claim = एक दावा आया
paused-for-interlude = बड़ी स्क्रीन पर कुछ और दिख रहा है
paused-for-game-end = खेल ख़त्म हो गया है
paused-for-call-taken-back = एक कॉल वापस ली गई
paused-for-last-ball = कोई नंबर नहीं बचा

nobody-without-cards =
    कोई खिलाड़ी बिना टिकट नहीं है।
    { -tip }`deal N to NAME` से और टिकट मिलते हैं।
how-to-keep-their-prize =
    उनका इनाम बनाए रखना हो, तो इसे वापस लें, और उन्हें इस खेल के बाद हटाएँ।
    { -tip }वापस लें: `undo`
their-cards-left-play = इससे खेल से बाहर हुए: { $cards }।
their-other-cards-went = उनके साथ दूसरे सेटों { $count ->
        [one] का { $count } टिकट भी गया।
       *[other] के { $count } टिकट भी गए।
    }
card-has-a-twin = टिकट { $card } पर वही { $noun ->
        [item] आइटम
       *[number] नंबर
    } हैं जो टिकट { $other } पर, इसलिए इनमें बराबरी होगी।
more-twins = यही बात { $count } और टिकट पर लागू है।
users-and-cards = { $users } खिलाड़ी, { $cards } टिकट।
cards-with-no-holder = किसी के नाम नहीं: { $cards }
player-holds-cards = { $name } के पास: { $cards }।
how-to-display-others = बाकी { $count } देखने के लिए `display card ID` लिखें।
heading-of-card = { $card }, { $whose }।
heading-of-printed-card = { $card } (छपा सीरियल { $serial }), { $whose }।
heading-of-imported-card = { $card } (बाहर से लिया गया), { $whose }।
heading-card-of-book = बुकलेट { $book } का टिकट { $card }
heading-not-in-play = खेल में नहीं

books-replace-listed-cards = पिछली सूची से इन लोगों को मिले { $count } टिकट की जगह अब इनकी ख़रीद लेगी।
namesakes-told-by-order = { $name } नाम के खिलाड़ी फ़ाइल में उनके क्रम से पहचाने गए हैं। देख लें कि नए टिकट सही खिलाड़ी को जाएँ।
new-ids-given = नए टिकट नंबर: { $ids }।
new-id-of-serial = { $serial } अब टिकट { $card } है
new-id-of-held-line = पंक्ति { $line } ({ $holder }) टिकट { $card } है
new-id-of-line = पंक्ति { $line } टिकट { $card } है
cards-numbered-in-order = फ़ाइल में सीरियल नहीं हैं, इसलिए इसके टिकटों को क्रम से 1 से { $last } तक नंबर दिए गए हैं।
cards-lack-serials = { $count } टिकट पर सीरियल नहीं है। हर एक को टिकट नंबर दिया गया है, जो आप उस पर लिख दें। एक्सपोर्ट में सबकी सूची मिलेगी।
more-for-players = { $what ->
        [books] इन्हें और बुकलेट: { $players }।
       *[cards] इन्हें और टिकट: { $players }।
    }
players-held-some-already = { $what ->
        [books] इनके पास पहले से बुकलेट थीं, और अब ज़्यादा हैं: { $players }।
       *[cards] इनके पास पहले से टिकट थे, और अब ज़्यादा हैं: { $players }।
    }
players-hold-too-many = { $what ->
        [books] इनके पास नई सूची से ज़्यादा बुकलेट हैं, जो आपके वापस लेने तक इन्हीं के पास रहेंगी: { $players }।
       *[cards] इनके पास नई सूची से ज़्यादा टिकट हैं, जो आपके हटाने तक इन्हीं के पास रहेंगे: { $players }।
    }
holds-and-listed = पास में { $holds }, सूची में { $listed }
listed-cards-left-in-play = पहले से खेल में, और जैसे के तैसे: { $count } टिकट।
undo-and-import-again =
    सिर्फ़ नया हिस्सा लेना हो, तो इसे वापस लें और फ़ाइल दोबारा इंपोर्ट करें।
    { -tip }`undo` लिखें, और कमांड में `again` जोड़ें।
nothing-imported-from = { $file } से कुछ इंपोर्ट नहीं हुआ।
add-again-to-import = { -tip }सिर्फ़ नया हिस्सा लेने के लिए कमांड में `again` जोड़ें।
everyone-has-their-order = इस फ़ाइल में सबको उनका ऑर्डर पहले ही मिल चुका है।
every-card-is-in-stock = इस फ़ाइल का हर टिकट पहले से आपके स्टॉक में है।
line-has-no-card = इसमें खिलाड़ी का नाम है, पर कोई टिकट नहीं।
stock-has-sheets = ये टिकट { $count } शीट पर हैं। काउंटर पर पूरी शीट बेची जा सकती है।
everyone-already-here = इस फ़ाइल के सभी लोग पहले से यहाँ हैं।

song-files-not-found = { $count ->
        [one] एक गाने की फ़ाइल नहीं मिली।
       *[other] { $count } गानों की फ़ाइलें नहीं मिलीं।
    }
host-plays-the-songs = ये गाने आप ख़ुद बजाएँगे। डेस्क पर दिखेगा कि अगला कौन-सा है, और खिलाड़ियों को तभी पता चलेगा जब आप जवाब दिखाएँगे।

cards-have-no-centre = इन टिकटों के बीच में फ्री खाना नहीं है, जिसमें इसे रखा जाए।
deck-link-does-not-travel = यह लिंक ऐसे Bingo Hall का नहीं है जिस तक दूसरे पहुँच सकें। सेट आगे भेजने के लिए उसे फ़ाइल में सेव करें।
help-link-deck = ऐसा लिंक बनाता है जिससे सेट दूसरे होस्ट के एडिटर में खुले।
media-files-missing = तस्वीर या ऑडियो की { $count ->
        [one] { $count } फ़ाइल ग़ायब या ख़राब है।
       *[other] { $count } फ़ाइलें ग़ायब या ख़राब हैं।
    } उन आइटम में सिर्फ़ टेक्स्ट है।
see-lines-of-file = { $count ->
        [one] { $file } की पंक्ति { $lines } देखें।
       *[other] { $file } की पंक्तियाँ { $lines } देखें।
    }
draft-mends-deck = इससे { $name } में सुधार होगा। हर टिकट के आइटम वही रहेंगे।
draft-replaces-deck = यह { $name } की जगह लेगा, जिसके टिकट अभी किसी के पास नहीं हैं।
draft-is-new-deck = यह नया सेट होगा, { $name }, { $because }
list-is-new-deck = यह नया सेट है, { $because }
because-cards-are-out = क्योंकि { $old } के टिकट बँट चुके, छप चुके या लिंक से भेजे जा चुके हैं, और { $why }। इससे वे टिकट बदल जाते, इसलिए { $old } जैसा था वैसा ही रहेगा।
list-too-short-to-differ = इतनी छोटी सूची से { $cards } टिकटों में से { $sets ->
        [one] सब
       *[other] कुछ
    } पर वही आइटम अलग क्रम में होंगे, इसलिए फ़ुल हाउस पर उनमें बराबरी होगी। { $enough } आइटम हों, तो ऐसा नहीं होगा।
balls-of-deck = { $count } { $noun ->
        [item] आइटम
       *[number] नंबर
    }
deck-on-cards = { $size } वाले टिकटों पर { $balls }
deck-on-cards-with-free-centre = { $size } वाले टिकटों पर { $balls }, बीच का खाना फ्री
deck-already-here = { $name } सेट पहले से यहाँ है।
cards-keep-their-items = हर टिकट के आइटम वही रहेंगे।
how-to-use-deck = { -tip }इस सेट से खेलें: `use deck { $deck }`
deck-already-in-use = यह खेल पहले से { $deck } से खेला जा रहा है।
deck-outside-programme =
    यह कार्यक्रम से बाहर है। कार्यक्रम का अगला खेल अब भी { $game } है।
    { -tip }`next game` से वह शुरू होगा।
how-to-deal-deck =
    { $deck } का कोई टिकट खेल में नहीं है।
    { -tip }हर खिलाड़ी को एक टिकट दें: `deal 1 each`
cards-no-longer-match-deck =
    { $deck } के छपे या लिंक से भेजे टिकट अब उससे मेल नहीं खाते, क्योंकि { $why }। “फिर करें” से उनकी सूची लौट आएगी।
    { -tip }फिर करें: `redo`
listed-deck = { $deck }: { $summary }; खेल में { $cards } टिकट
listed-deck-in-use = { $deck } (इस्तेमाल में)

takings-page-subject = आयोजन { $evening } का हिसाब
takings-page-dated = { $date } का हिसाब
printing-sells-no-books =
    ये बुकलेट बिकने तक नहीं जीत सकतीं।
    { -tip }जो बिक जाएँ, उनके लिए `sell books { $numbers }` लिखें।
books-on-paper-twice = हर एक अब दो बार छप चुकी है, पर जीत एक ही बार सकती है।
printing-plays-no-cards =
    ये टिकट अभी नहीं जीत सकते।
    { -tip }ये टिकट खेल में लें: `add card { $ids }`
link-for-this-network = इसे सिर्फ़ इसी नेटवर्क के फ़ोन खोल सकते हैं।
link-for-no-phone =
    फ़ोन इसे नहीं खोल सकते। पहले पेज का सार्वजनिक पता दें।
    { -tip }`set address URL` लिखें।
link-has-no-pictures = लिंक में तस्वीरें नहीं समातीं, इसलिए फ़ोन पर { $deck } के सिर्फ़ शब्द दिखेंगे। तस्वीरों के लिए टिकट छापें।
links-too-long-for-players =
    { $players } के लिए लिंक नहीं है: उनके टिकटों के शब्द लिंक की { $limit } अक्षरों की सीमा से ज़्यादा हैं। वे टिकट छापें।
    { -tip }या `link card IDS` से एक बार में कम टिकटों का लिंक बनाएँ।
links-open-one-deck = इन लिंक से { $deck } के टिकट खुलते हैं। हर सेट के लिंक अलग होते हैं।
links-open-one-game = इन लिंक से सिर्फ़ इस खेल की शीट खुलती हैं। लाइव रूम में ख़रीदार के अपने लिंक से हर शीट अपनी बारी पर खुलती है।
links-column-name = नाम
links-column-ids = टिकट नंबर
links-column-link = लिंक

exported-cards = खिलाड़ी और टिकट
exported-links = लिंक
exported-report = रिपोर्ट
exported-takings = हिसाब
exported-programme = कार्यक्रम
exported-kept-hall = रखा हुआ हॉल
exported-room = हॉल और उसका लाइव रूम
exported-deck = सेट { $deck }
file-can-run-room = यह फ़ाइल जिसके पास होगी, वह रूम चला सकेगा।
built-in-deck-not-exported = { $deck } पहले से शामिल है, इसलिए हर Bingo Hall में मिलता है।

untitled-hall = हॉल { $number }
summary-of-hall = { $deck }, { $users } खिलाड़ी, { $cards } टिकट, खेल { $game } में { $calls } कॉल
damaged-hall-not-opened =
    { $what }, { $damage }।
    खुले हुए हॉल में कुछ नहीं बदला।
hall-saved = { $file } सेव हुई: { $summary }।
to-salvage-changes = उस पंक्ति से पहले { $count ->
        [one] का { $count } बदलाव खोलने
       *[other] के { $count } बदलाव खोलने
    }
hall-restored = { $file } से वापस लाया गया: { $summary }।
hall-salvaged = { $file } से पंक्ति { $line } तक वापस लाया गया: { $summary }।
empty-hall-opened = { $variant } का खाली हॉल खोला गया।
file-lacks-room-link =
    फ़ाइल में उसके लाइव रूम का लिंक नहीं है। रूम खोलने पर नया लिंक बनेगा, और जो जुड़े थे वे अपने-अपने लिंक से लौटेंगे।
    { -tip }रूम खोलें: `live on`
its-room-is-closed =
    इसका लाइव रूम बंद है। खोलने पर लिंक वही रहेगा।
    { -tip }रूम खोलें: `live on`
last-hall-kept =
    पिछला हॉल रखा हुआ है।
    { -tip }पिछले हॉल पर लौटें: `reopen { $number }`
no-halls-kept = और कोई हॉल नहीं रखा है।
listed-hall = { $number }. { $title }: { $summary }। आख़िरी बदलाव: { $changed }।
no-such-kept-hall =
    इस नंबर का कोई हॉल नहीं रखा है।
    { -tip }`halls` से सूची दिखती है।
hall-reopened = { $title } फिर खोला: { $summary }।
hall-renamed = { $old } का नाम अब { $title } है।
hall-deleted = { $title } मिटा दिया।

step-and-more-changes = { $first }, और { $count } अन्य बदलाव
step-undone = वापस लिया: { $step }।
step-redone = फिर किया: { $step }।
no-step-to-undo = वापस लेने के लिए कुछ नहीं है।
no-step-to-redo = फिर करने के लिए कुछ नहीं है।
history-undid = वापस लिया: { $what }
history-redid = फिर किया: { $what }
history-printed-deck = { $deck } की छपाई: { $cards }
history-printed-cards = छपाई: { $cards }
history-printed-books = छपाई: { $count } बुकलेट
history-handed-out = टिकट बाँटे गए, इसलिए अब खिलाड़ी आवाज़ देंगे
history-linked = { $deck } के टिकटों के लिंक बनाए
history-has-more = इससे पहले के बदलाव भी हैं। `history N` से आख़िरी N दिखते हैं।
history-is-empty = इस हॉल में अभी कुछ नहीं हुआ।
history-undone = { $what } (वापस लिया)

open-the-room-first =
    लाइव रूम बंद है। पहले उसे खोलें।
    { -tip }रूम खोलें: `live on`
how-to-open-the-room =
    लाइव रूम बंद है।
    { -tip }रूम खोलें: `live on`
room-has-new-link = रूम का नया लिंक बन गया है, और पुराना अब नहीं चलेगा। { $phones } टीवी को नया टीवी लिंक चाहिए।
phones-move-over = जुड़े हुए फ़ोन अपने आप नए लिंक पर आ जाएँगे।
phones-need-new-links = जो जुड़े थे, वे अपने-अपने नए लिंक से लौटेंगे।
room-is-open = लाइव रूम खुला है।
room-is-on-public-relays = यह दूसरों के चलाए मुफ़्त सर्वरों से चलता है। वे खेल नहीं पढ़ सकते, और कोई गारंटी नहीं देते। इसमें { $most } फ़ोन तक जुड़ सकते हैं, और तस्वीरें नहीं जातीं।
too-many-phones-for-public-relays = मुफ़्त सर्वरों पर { $most } फ़ोन तक जुड़ सकते हैं, और इस हॉल में { $count } हैं।
room-is-open-with-code = लाइव रूम खुला है। इसका कोड { $code } है।
lobby-and-players-so-far = { $lobby }। अब तक: { $players } खिलाड़ी।
waiting-to-be-admitted = अंदर आने के इंतज़ार में: { $names }।
hands-kept-until-next-game = जिनके पास टिकट हैं, उनके टिकट अगले खेल तक वही रहेंगे।
hands-changed = जिन खिलाड़ियों के टिकट बदले: { $count }।
nobody-so-named-waits = { $name } नाम का कोई इंतज़ार में नहीं है।
nobody-waits = कोई इंतज़ार में नहीं है।
players-turned-away = { $names } को मना कर दिया।

helper-did = { $helper }: { $what }
no-helpers =
    कोई सहायक नहीं है।
    { -tip }जोड़ने के लिए `live helper` के बाद door, checker, caller या spare लिखें।
helper-has-not-come = { $helper }, जिसका लिंक अभी खोला नहीं गया।
link-for-helper = इस लिंक से एक डिवाइस { $helper } बनेगा। यह एक ही बार चलेगा।
spare-is-trusted = बैकअप में पूरा हॉल होता है, और वह उसे चला सकता है। इसे सिर्फ़ भरोसे के डिवाइस पर खोलें।
room-is-for-helpers = लाइव रूम अब खुला है, पर खिलाड़ियों का प्रवेश बंद है।
no-such-helper = { $helper } नाम का कोई सहायक नहीं है।
removed-spare-has-secret =
    उसके पास अब भी कॉपी है, और रूम का नया लिंक बनने तक वह रूम अपने हाथ में ले सकता है।
    { -tip }नया लिंक बनाएँ: `live new link`
helpers-link-used = यह लिंक दूसरे डिवाइस पर खुल चुका है, और एक ही बार चलता है। होस्ट से नया माँगें।
helpers-link-stale = यह लिंक अब नहीं चलता। होस्ट से नया माँगें।
not-this-helpers-job = यह इस डिवाइस का काम नहीं है।
helper-was-behind = { $role ->
        [door] नहीं हुआ: दाम या आयोजन अभी-अभी बदला है। दोबारा देखें, और फिर कोशिश करें।
       *[other] नहीं हुआ: खेल आगे बढ़ चुका था। दोबारा देखें, और फिर कोशिश करें।
    }
type-its-number = { $goods ->
        [card] टिकट का नंबर लिखें।
       *[book] बुकलेट का नंबर लिखें।
    }
no-card-has-that-number = किसी टिकट या बुकलेट का नंबर { $typed } नहीं है।
only-the-desk-accepts = दावा सिर्फ़ डेस्क से मंज़ूर हो सकता है।
card-has-no-claim = यह टिकट बचे हुए इनामों में से कोई नहीं जीतता।
claim-is-at-the-desk = दावा डेस्क पर पहुँच गया है।
desk-has-a-cage = नंबर थैली से निकल रहे हैं, इसलिए यहाँ से नहीं निकलेंगे।
take-the-step-first = पहले “{ $step }” दबाएँ।
no-step-is-due = खेल अभी चल रहा है।
answer-at-the-desk = { $why } पहले डेस्क पर इसका जवाब दें।
last-change-is-anothers = पिछला बदलाव इस डिवाइस से नहीं हुआ था, इसलिए वह सिर्फ़ डेस्क से वापस हो सकता है।
call-said-again = पिछली कॉल फिर बोली गई।
sale-entered-again = { $helper } का किया एक काम इस हॉल में छूट गया था, जो अब दर्ज हो गया है। { $what }
sale-left-behind = { $helper } की एक बिक्री या रिफ़ंड इस हॉल में नहीं है, और दर्ज नहीं हो सकता। { $why } उस काउंटर का कैश हिसाब से नहीं मिलेगा।
this-is-no-spare = इस डिवाइस पर किसी हॉल की बैकअप कॉपी नहीं है, जिससे खेल संभाला जाए।
the-spares-copy = बैकअप की कॉपी
this-device-has-taken-over = अब खेल इस डिवाइस से चल रहा है: { $summary }। फ़ोन, सहायक और टीवी अपने आप जुड़ जाएँगे।
another-device-has-taken-over = दूसरे डिवाइस ने खेल संभाल लिया है, इसलिए यह रुक गया है। इस पर जो था, वह “हॉल” के “पिछले हॉल” में रखा है: { $summary }। दोनों का संपर्क टूटने के बाद यहाँ जो हुआ, वह सिर्फ़ वहीं मिलेगा।
room-had-gone-further = रूम इस हॉल से { $count ->
        [0] आगे
       *[other] { $count } बदलाव आगे
    } निकल चुका था।
room-was-in-later-game = वह { $game } तक पहुँच चुका था, जिसमें { $calls } कॉल हुई थीं। बीच के खेल और इनाम यहाँ दर्ज नहीं हैं: उन्हें न दोबारा खेलें, न दोबारा दें।
room-had-more-calls = फ़ोन पर ये नंबर हैं, जो यहाँ छूट गए हैं: { $balls }।
room-had-a-riddle = आख़िरी कॉल का जवाब नहीं दिखाया गया था, इसलिए फ़ोन को वह नहीं पता। उसे हाथ से दर्ज करें।
room-had-winners = { $winners } को एक इनाम दिया जा चुका था। उसे दोबारा न दें।
catch-up-first =
    रूम इस हॉल से आगे निकल चुका था। पहले तय करें कि जो छूटा है, उसे जोड़ना है या नहीं।
    { -tip }जोड़ें: `live catch up`
nothing-to-catch-up = रूम में जो हुआ, वह सब इस हॉल में है।
carrying-on-from-here = यह हॉल जहाँ है, खेल वहीं से जारी है।
caught-up-with-calls = हॉल अब रूम के बराबर है: { $count ->
        [one] { $count } कॉल जोड़ी गई।
       *[other] { $count } कॉल जोड़ी गईं।
    }
room-had-other-rules = रूम में खेल दूसरे पैटर्न पर चल रहा था। आगे नंबर निकालने से पहले उन्हें तय करें।
prize-could-not-be-entered = दिया जा चुका एक इनाम दर्ज नहीं हो सका। वह दावा फिर मंज़ूर करें, पर इनाम दोबारा न दें।

loose-card-not-valid = { $file } सही टिकट नहीं है।
no-loose-card = निशान लगाने के लिए कोई अलग टिकट नहीं है। `random` से एक बनता है, और `open FILE` से एक खुलता है।
calls-marked-nothing = { $count } कॉल से कुछ नहीं कटा।
loose-card-has-no-undo = इस टिकट पर वापस लेने के लिए कुछ नहीं है।
loose-card-has-no-bingo = बिंगो नहीं हुआ।
loose-card-has-bingo = बिंगो! इसमें { $way } पूरी है।
loose-card-won-on-call = बिंगो! इसमें { $way } पूरी है। यह कॉल { $call } पर, { $ball } से जीता।
loose-card-opened = एक टिकट खोला
loose-card-marked = काटा: { $balls }

wilds-not-modelled = इस हिसाब में जोकर नंबर शामिल नहीं हैं: उनके साथ खेल छोटा होता है।
bars-not-modelled = इन आँकड़ों में आपके वे नियम शामिल नहीं हैं जो विजेता को अगले इनाम से रोकते हैं।
no-caller-has-no-odds = बिना कॉलर वाले खेल की संभावना नहीं निकलती। वह कितना चलेगा, यह घटनाओं पर निर्भर है, नंबर निकलने पर नहीं।
stand-up-has-only-odds =
    खड़े होकर खेले जाने वाले बिंगो में पूरे हॉल की संभावना मिलती है, सिमुलेशन या खिलाड़ियों के मौके नहीं।
    { -tip }`odds CARDS` लिखें।
stand-up-needs-known-cards = खड़े होकर खेले जाने वाले बिंगो में हॉल को हर टिकट पता होना चाहिए, इसलिए खुला लिंक नहीं चलेगा। रूम खोलें।
skipping-not-modelled = इस हिसाब में कॉलम छोड़े नहीं गए हैं: हर नंबर एक कॉल गिना गया है।
odds-are-for-last-prize = यह एक साथ खुले इनामों में से आख़िरी है। किसी और के लिए `pattern` और उसका नाम जोड़ें।
odds-let-faces-repeat = इन आँकड़ों में दो टिकट एक जैसे हो सकते हैं। बाँटे गए टिकट कभी एक जैसे नहीं होते, इसलिए इतनी छोटी सूची में वे थोड़ा जल्दी जीतते हैं।
chances-of-unheld-cards = बिना नाम के टिकट
chances-need-cards = खेल में कोई टिकट नहीं है।

limit-of-cards-in-a-pdf = टिकट प्रति PDF
limit-of-cards-in-a-game = टिकट प्रति खेल
limit-of-simulated-games = खेल प्रति सिमुलेशन

how-to-get-more-help = किसी कमांड के बारे में और जानने के लिए `help COMMAND` लिखें।
term-ball = 51, G51, g-51 या G 51। आपके अपने सेट में आइटम का टेक्स्ट, या सातवें के लिए #7। कई हों, तो बीच में स्पेस या कॉमा दें।
term-ids = एक टिकट नंबर, कई नंबर, या 1001-1300 जैसी रेंज।
term-numbers = बुकलेट, शीट या पर्चियों के नंबर, IDS की तरह लिखे हुए।
term-name = खिलाड़ी: एक शब्द, या दोहरे उद्धरण चिह्नों में कई शब्द। छोटे-बड़े अक्षरों से फ़र्क़ नहीं पड़ता।
term-game = तय किए हुए खेल का नाम।
term-deck = 75, 90, 80, 30, या आपके अपने सेट का नाम।
term-text = एक शब्द, या दोहरे उद्धरण चिह्नों में कई शब्द।
term-p = पैटर्न का नाम, जैसे four-corners।
term-grid = ऊपर से नीचे की पंक्तियाँ, बीच में / के साथ: #...#/...../...../...../#...#
term-prize = रकम, जैसे 25, 7.50 या 50 रुपये; खेल की बिक्री का हिस्सा, जैसे 50%; या टेक्स्ट, जैसे "गिफ़्ट हैंपर"।
term-file = एक शब्द, या दोहरे उद्धरण चिह्नों में। जहाँ इसके बाद कुछ नहीं आ सकता, वहाँ पंक्ति का बाकी हिस्सा।
term-column = कॉलम का नंबर (1 से), 3-27 जैसी रेंज, या उसका शीर्षक।
term-use = name, first-name, last-name, count, ids, serial, status, email, cell या unused।
term-lines = पंक्तियों के नंबर और रेंज, बिना स्पेस के, जैसे 3,7-9।

topic-players-and-cards = खिलाड़ी और टिकट
help-add-user = खिलाड़ी जोड़ता है, सब या कोई नहीं। deal के साथ हर एक को नए नंबरों वाले N टिकट मिलते हैं।
help-add-card = टिकट खेल में लेता है, सब या कोई नहीं। नाम न दें, तो वे किसी के नाम नहीं होते।
help-deal = नए नंबरों वाले N टिकट खेल में लेता है। each के साथ हर उस खिलाड़ी को N मिलते हैं जिसके पास इस सेट का टिकट नहीं है।
help-remove-user = खिलाड़ी को उसके टिकटों समेत हटाता है।
help-remove-card = टिकटों को खेल से बाहर करता है।
help-give = खेल में शामिल टिकटों का खिलाड़ी बदलता है। टिकटों की जीत बनी रहती है।
help-rename-user = खिलाड़ी का नाम बदलता है।
help-display = खिलाड़ियों और उनके टिकटों की सूची दिखाता है।
help-display-user = एक खिलाड़ी के टिकट दिखाता है।
help-display-card = कोई भी टिकट निशानों के साथ दिखाता है, और बताता है कि वह किसके पास है।

topic-calling = नंबर बोलना
help-draw = बचे नंबरों में से एक निकालकर दर्ज करता है। निकालकर वापस लिया गया नंबर पहले दोबारा आता है।
help-mark = कहीं और निकले नंबर दर्ज करता है। दोहराए नंबर पर सिर्फ़ सूचना मिलती है, वह कॉल नहीं गिना जाता।
help-unmark = ग़लत कॉल हटाता है। बाकी का क्रम वही रहता है।
help-correct = ग़लत कॉल की जगह सही नंबर रखता है।
help-calls = सभी कॉल क्रम से दिखाता है।
help-nearest = बताता है कि कौन क़रीब है, और किन नंबरों से खेल ख़त्म होगा।
help-new-game = यह खेल ख़त्म करके निशान मिटाता है। खिलाड़ी और टिकट बने रहते हैं। नियम भी, जब तक plan की तरह दूसरे न दिए जाएँ।

topic-claims = दावे
help-check = हर खुले इनाम के लिए टिकट जाँचता है: जीत, देर, जीत नहीं, या खेल में नहीं। इससे कुछ नहीं बदलता।
help-check-paper = बाज़ार के टिकट से पढ़कर सुनाए गए नंबर जाँचता है।
help-accept = जीतने वाले टिकटों को चरण का इनाम या उसका हिस्सा देता है। कई इनाम एक साथ खुले हों, तो हर टिकट को बताए गए इनाम मिलते हैं, वरना वे सब जो वह जीतता है और जो आख़िरी नंबर के समय खुले थे।
help-accept-paper = यही काम बाज़ार के टिकट के लिए करता है।
help-withdraw = दावे की मंज़ूरी हटाता है। कुछ न बताएँ, तो चल रहे हर इनाम के लिए।
help-withdraw-paper = यही काम बाज़ार के टिकट के लिए करता है।
help-daub = बिना कॉलर वाले खेल में बताता है कि किसी टिकट, जैसे काग़ज़ी टिकट, के कौन-से खाने कटे हैं।
help-turn-down = बिना कॉलर वाले खेल में किसी टिकट का दावा नामंज़ूर करता है।
help-winners = दिखाता है कि इस खेल का हर इनाम किसे मिला, और कंप्यूटर ने कौन-से टिकट पहचाने।

topic-this-games-rules = इस खेल के नियम
help-pattern = हर चरण के लिए तय करता है कि जीत किस पर है। and से इनाम एक साथ खुलते हैं। वही पैटर्न दोबारा हो, तो वह उस टिकट के लिए है जिसने उसे नहीं जीता। इनाम अपने पैटर्न के साथ रहते हैं, और जहाँ पहला बदलाव हो, उससे पहले के चरणों के विजेता बने रहते हैं।
help-patterns = पैटर्न की सूची दिखाता है, या मिलते-जुलते पैटर्न बनाकर दिखाता है।
help-define-pattern = आपका अपना पैटर्न जोड़ता है। apart के साथ उसकी दोनों जगहों में कोई खाना साझा नहीं होता। 90 नंबर वाले खेल में ग्रिड टिकट के नंबरों का हो सकता है, हर पंक्ति में पाँच, या उनमें से कोई भी तय गिनती के नंबर चल सकते हैं।
help-remove-pattern = आपका अपना पैटर्न हटाता है।
help-play-to = खेल का आख़िरी पैटर्न तब तक चलाता है जब तक इतने विजेता न हो जाएँ। इनाम स्थान के क्रम से मिलते हैं।
help-next-stage = अगले पैटर्न के लिए खेल आगे बढ़ाता है, जो इन्हीं कॉल पर तुरंत जाँचा जाता है।
help-previous-stage = एक चरण पीछे जाता है, जैसे ग़लत कॉल के बाद।
help-prize = इस चरण का, या किसी और का, इनाम तय करता है।
help-jackpot = आख़िरी या किसी और चरण पर जैकपॉट रखता है। N कॉल के बाद चरण का अपना इनाम सांत्वना इनाम होता है। plan में step वाला जैकपॉट हर ऐसे आयोजन के बाद, जिसमें उसकी सीमा आ जाए और कोई न जीते, उतनी रकम से और plus जितनी कॉल से बढ़ता है; carried बताता है कि ऐसा कितनी बार हुआ, और from बताता है कि सीमा कहाँ से शुरू हुई थी, अगर वह आख़िरी नंबर पर आकर रुक गई हो।
help-wild = पहले नंबर जैसे सभी नंबर फ्री कर देता है।
help-only = इस खेल को चालू टिकटों में से कुछ तक सीमित करता है।
help-rules = इस खेल के नियम और आपके नियम दिखाता है। plan की तरह नियम दें, तो इस खेल के सारे नियम बदल देता है।

topic-decks = सेट
help-define-deck = आइटम की सूची से सेट बनाता है, या इसी नाम का सेट सुधारता है। कुछ न बताएँ, तो टिकट 5x5 होते हैं। wordless से उन पर बिना टेक्स्ट की तस्वीरें आती हैं, और songs से खिलाड़ियों को आपका बजाया गाना पहचानना होता है। कॉलम का इस्तेमाल text, clue, second-line, picture, sound, start, length या unused होता है।
help-use-deck = पहली कॉल होने तक, इस खेल का सेट चुनता है। खिलाड़ी बने रहते हैं। हर सेट के अपने टिकट और टिकट नंबर होते हैं।
help-decks = सेटों की सूची, या किसी एक के आइटम दिखाता है।
help-export-deck = आपका सेट तस्वीरों और ऑडियो समेत एक फ़ाइल में लिखता है, जिसे define deck पढ़ सकता है।

help-remove-deck = आपका ऐसा सेट हटाता है जिससे खेला न गया हो।

topic-house-rules = आपके नियम
help-set-declare = जीत का पता कैसे चले: auto में कंप्यूटर पहचानता है, और claim में खिलाड़ी आवाज़ देते हैं। तय न करें, तो टिकट काग़ज़ या फ़ोन पर आने तक auto रहता है।
help-set-last-number = दावे में आख़िरी नंबर होना ज़रूरी है या नहीं। तय न करें, तो बंद।
help-set-skip-columns = draw वे कॉलम छोड़े या नहीं जो चरण में नहीं आते। तय न करें, तो बंद।
help-set-split = बराबरी का इनाम टिकटों या खिलाड़ियों के बीच बाँटता है। तय न करें, तो टिकटों के बीच।
help-set-one-prize = एक खेल में हर खिलाड़ी को ज़्यादा से ज़्यादा एक इनाम जीतने देता है। तय न करें, तो बंद।
help-set-fresh-row = जीत चुकी लाइन को अगला इनाम जीतने से रोकता है। तय न करें, तो बंद।
help-set-currency = रकम के साथ दिखने वाला चिह्न।
help-set-coin = सबसे छोटा सिक्का, जिस तक बँटे इनाम नीचे की ओर राउंड होते हैं। तय न करें, तो 0.01।
help-set-title = बड़ी स्क्रीन और रिपोर्ट के लिए हॉल को नाम देता है।
help-set-language = खिलाड़ी जो देखते और सुनते हैं, उसकी भाषा तय करता है।
help-set-address = फ़ोन को पेज कहाँ मिलेगा, लिंक और क्यूआर कोड के लिए।

topic-the-evening = आयोजन
help-plan = कार्यक्रम में खेल जोड़ता है, या इसी नाम का खेल बदलता है। now के साथ, शुरू हो चुका वह खेल भी बदलता है, अगर उसमें कोई कॉल न हुई हो। हॉल की मुद्रा तय न हो, तो रकम का चिह्न ले लिया जाता है। no-caller में खिलाड़ी अपने टिकटों पर ख़ुद निशान लगाते हैं।
help-remove-game = कार्यक्रम से खेल हटाता है।
help-rename-game = तय किए खेल का नाम बदलता है।
help-move-game = कार्यक्रम में खेल की जगह बदलता है।
help-programme = तय किए खेलों की सूची दिखाता है।
help-next-game = यह खेल ख़त्म करके कार्यक्रम का अगला खेल शुरू करता है। कोई नंबर निकलने से पहले वह डेस्क पर पहले से होता है।
help-play = यह खेल ख़त्म करके कोई तय किया खेल शुरू करता है।
help-report = इस आयोजन के, या हर आयोजन के, खेल, विजेता और भुगतान दिखाता है।
help-review = सभी आयोजन मिलाकर हॉल का N-वाँ खेल दिखाता है: क्रम से कॉल, खेल में शामिल टिकट और विजेता।
help-new-evening = यह खेल ख़त्म करता है, और कार्यक्रम व रिपोर्ट खेल 1 से फिर शुरू करता है। खिलाड़ी और टिकट बने रहते हैं।

topic-paper-phones-and-spreadsheets = काग़ज़, फ़ोन और स्प्रेडशीट
help-print = टिकटों की PDF बनाता है। वे खेल में तभी आते हैं जब play लिखा हो। browser के साथ पेज उन्हें ख़ुद छापता है। playful और उसके बाद के शब्द टिकटों को सजाते हैं, उन पर लिखा कुछ नहीं बदलते।
help-print-fresh = ऐसे N टिकट छापता है जिनके टिकट नंबर इस हॉल में इस्तेमाल नहीं हुए।
help-print-sheet = कॉलर की शीट छापता है।
help-print-programme = कार्यक्रम के पैटर्न छापता है।
help-link-user = वह लिंक देता है जिससे खिलाड़ी के टिकट फ़ोन पर खुलें।
help-link-card = वह लिंक देता है जिससे ये टिकट खुलें।
help-link-anyone = इस खेल के लिए एक लिंक देता है, जिससे बिना लाइव रूम के हर आने वाले को टिकट मिलता है। हॉल को उन टिकटों का पता नहीं होता।
help-import = खिलाड़ियों की सूची, या नंबरों समेत दिए टिकट पढ़ता है, सब या कोई नहीं। again से सिर्फ़ नया हिस्सा आता है। books से हर ख़रीदार को सूची के मुताबिक़ बुकलेट बिकती हैं। stock से टिकट आपके अपने माने जाते हैं, और बिकने पर ही खेलते हैं। स्टॉक हो, तो ऑर्डर की सूची उसी में से बिकती है। paper से टिकट खिलाड़ियों के हाथ में माने जाते हैं, इसलिए वे आवाज़ देते हैं। बाकी शब्द बताते हैं कि फ़ाइल कैसे पढ़ें, और guess पहले बताए तरीके भुला देता है।
help-export-cards = खिलाड़ी और टिकट ऐसी CSV में लिखता है जिसे import पढ़ सके।
help-export-links = हर खिलाड़ी का लिंक CSV में लिखता है।
help-export-report = इस आयोजन की रिपोर्ट CSV में लिखता है।
help-export-reports = यही काम हर आयोजन के लिए करता है।
help-export-programme = कार्यक्रम को अगली बार लोड करने के लिए स्क्रिप्ट में लिखता है, बुकलेट के दाम और हर जैकपॉट की तब की स्थिति के साथ।

topic-keeping-a-hall = हॉल संभालकर रखना
help-undo = पिछला बदलाव वापस लेता है। एक कमांड एक क़दम है, और एक लोड भी।
help-redo = जो वापस लिया था, उसे फिर करता है।
help-history = आख़िरी 50, या आख़िरी N, बदलाव सुधारों और समय के साथ दिखाता है।
help-save = पूरा हॉल इतिहास समेत लिखता है, पर लाइव रूम के लिंक के बिना।
help-restore = सेव किया हॉल खोलता है। खुला हुआ हॉल रखा रहता है।
help-salvage = ख़राब हो चुके सेव हॉल का सही हिस्सा खोलता है।
help-new-hall = खाली हॉल खोलता है; कुछ न बताएँ, तो 75 नंबर वाला। खेल के बाद plan की तरह नियम दे सकते हैं। पिछला हॉल रखा रहता है।
help-halls = रखे हुए हॉल की सूची दिखाता है।
help-reopen = रखा हुआ हॉल खोलता है। खुला हुआ हॉल रखा रहता है।
help-rename-hall = रखे हुए हॉल को नाम देता है।
help-export-hall = रखे हुए हॉल को फ़ाइल में लिखता है, चाहे वह खुलता न हो।
help-delete-hall = रखा हुआ हॉल हमेशा के लिए मिटाता है।

topic-one-card = एक टिकट
help-random = 75 नंबर वाला एक अलग टिकट बनाता है, जो हॉल से बाहर होता है।
help-open = अलग टिकट पढ़ता है, और बताता है कि उस पर बिंगो है या नहीं।
help-update = अलग टिकट पर नंबर काटता है, खाली गई कॉल गिनता है, और बताता है कि वह किस कॉल पर जीता।
help-update-undo = अलग टिकट का पिछला बदलाव वापस लेता है।

topic-odds = संभावना
help-sim = नए टिकटों से खेलों का सिमुलेशन करता है; कुछ न बताएँ, तो इस चरण के पैटर्न पर।
help-odds = पूरे हॉल की संभावना बताता है। विकल्पों से खेल की लंबाई, एक खिलाड़ी का मौका, जैकपॉट की सीमा और बाद के इनामों की कॉल भी मिलती हैं।
help-chances = बताता है कि यहाँ से हर खिलाड़ी के यह चरण जीतने का मौका कितना है।

topic-in-the-page = पेज में
help-auto = हर इतने सेकंड में एक नंबर निकालता है।
help-pause = ऑटो-कॉल रोकता है।
help-audience = बड़ी स्क्रीन खोलता है।
help-show-card = जाँचा हुआ टिकट अगली कॉल तक बड़ी स्क्रीन पर दिखाता है।
help-show-winners = इस चरण के विजेता अगली कॉल तक बड़ी स्क्रीन पर दिखाता है।
help-show-leaders = दिखाता है कि इस आयोजन में कौन कितनी बार जीता।
help-show-answer = बड़ी स्क्रीन पर दिखाता है कि पहेली या ऑडियो किस आइटम का है।
help-show-board = बड़ी स्क्रीन पर फिर बोर्ड दिखाता है।
help-voice = हर कॉल बोलकर सुनाता है, या बोलना बंद करता है।
help-theme = रंग बदलता है।

topic-books-and-takings = बुकलेट और हिसाब
help-print-books = पिछले नंबर से आगे N बुकलेट छापता है। हर एक में हर तय खेल के लिए 1 से 6 टिकटों की शीट होती है। इससे कोई खेल में नहीं आती। by-game से हर खेल के पेज एक साथ आते हैं, रंगीन काग़ज़ के लिए।
help-reprint-books = बुकलेट उन्हीं टिकटों के साथ दोबारा छापता है।
help-set-price = अब से होने वाली बिक्री के लिए बुकलेट, अतिरिक्त शीट, टिकट या एक साथ N टिकटों का दाम तय करता है। टिकटों पर दामों का सबसे सस्ता मेल लगता है। रकम 0 देने से दाम हट जाता है।
help-reprice = बिकी हुई हर बुकलेट, अतिरिक्त शीट या टिकट का दाम सुधारता है; कुछ न बताएँ, तो तय दाम पर। नंबर न दें, तो सबका, अगर सब एक ही दाम पर बिके हों; वरना उनका जो दाम तय होने से पहले बिके थे।
help-sell-books = बुकलेट बेचता है, सब या कोई नहीं, ताकि हर शीट अपने खेल में चले। नया नाम खिलाड़ी बन जाता है।
help-unsell-books = बुकलेट वापस लेता है, और उनका दाम हिसाब से घटाता है।
help-sell-sheets = इन बची हुई बुकलेट में से हर एक से एक खेल की शीट, अतिरिक्त शीट के तौर पर बेचता है।
help-unsell-sheets = अतिरिक्त शीट वापस लेता है।
help-books = बताता है कि कौन-सी बुकलेट बिकीं, और वे कहाँ अब कार्यक्रम से मेल नहीं खातीं।
help-check-book = बुकलेट की इस खेल वाली शीट को उसके सबसे अच्छे टिकट से जाँचता है।
help-check-code = जिस टिकट के क्यूआर कोड में यह टेक्स्ट है, उसे या उसकी शीट को जाँचता है।
help-planner = बताता है कि आयोजन कितना चलेगा, और इनामों का ख़र्च निकालने के लिए कितनी बुकलेट बिकनी चाहिए।
help-takings = हर खेल और पूरे आयोजन की बिक्री, इनाम, ख़र्च, दान और मुनाफ़ा बताता है।
help-takings-add = बाकी लेन-देन दर्ज करता है, जैसे लकी ड्रॉ की पर्चियाँ या हॉल का किराया।
help-takings-remove = ऐसी कोई पंक्ति हटाता है।
help-print-takings = ख़ज़ांची का पेज छापता है।
help-export-takings = उसे CSV में लिखता है।

topic-cards-that-you-own = आपके अपने टिकट
help-add-stock = टिकट स्टॉक में लेता है: दिए गए टिकट नंबरों वाले, या एक टिकट उस पर छपे नंबरों से, लाइन-दर-लाइन।
help-remove-stock = टिकट स्टॉक से हटाता है, जैसे खोए हुए।
help-sell-cards = आपके अपने या छापे हुए टिकट, या उनकी पूरी शीट बेचता है, सब या कोई नहीं। वे आयोजन ख़त्म होने तक खेलते हैं। all से आपके बताए टिकट छोड़कर सब बिकते हैं।
help-unsell-cards = टिकट वापस लेता है, और उनका दाम हिसाब से घटाता है।
help-stock = बताता है कि कौन-से टिकट बिके।
topic-the-raffle-and-the-cause = लकी ड्रॉ और आयोजन का मकसद
help-raffle-tickets = एक ऐसी पर्ची निकालता है जो इस आयोजन में नहीं निकली; इनाम बताया हो, तो उसके लिए। नंबरों के हर गुट से पहले रंग लिख सकते हैं।
help-raffle-books = बिकी हुई बुकलेट में से एक निकालता है।
help-raffle-cards = स्टॉक से बिके टिकटों में से एक निकालता है।
help-raffle-again = कोई आगे न आए, तो उसी इनाम के लिए दोबारा निकालता है।
help-raffle-tie = जो चीज़ बँट नहीं सकती, उसके विजेताओं में ड्रॉ करता है।
help-set-logo = आयोजन का लोगो बड़ी स्क्रीन और बुकलेट पर लगाता है। शीर्षक ही उसका नाम है।
help-set-picture = इस नाम के इनामों को तस्वीर देता है, जो उनके खेल के दौरान बड़ी स्क्रीन पर दिखती है।
help-set-colour = बड़ी स्क्रीन और बुकलेट को आयोजन का रंग देता है, जैसे green या #c2185b।
help-set-date = आने वाले आयोजन की तारीख़ तय करता है, जो उसकी बुकलेट और कार्यक्रम पर छपती है।
help-set-house-rules = बड़ी स्क्रीन पर सबसे नीचे एक पंक्ति दिखाता है।
help-add-sponsor = स्वागत और मध्यांतर में दिखने वाली तस्वीरों में एक और जोड़ता है।
help-remove-sponsor = उनमें से एक हटाता है।
help-show-welcome = अगली कॉल तक बड़ी स्क्रीन पर स्वागत दिखाता है।
help-show-break = N मिनट का मध्यांतर उलटी गिनती के साथ दिखाता है। raised से अब तक का मुनाफ़ा भी दिखता है।
help-show-raffle = आख़िरी निकली पर्ची दिखाता है।

topic-the-live-room = लाइव रूम
help-live-on = पेज में: रूम खोलता है, और उसका लिंक व कोड देता है। सर्वर न बताएँ, तो पहले चुना हुआ या साइट का अपना सर्वर लेता है। public से छोटे खेल के लिए दूसरों के चलाए मुफ़्त सर्वर लेता है।
help-live-new-link = पेज में: रूम को नया लिंक और कोड देता है, और पुराने बंद हो जाते हैं। मना न करें, तो जुड़े हुए फ़ोन अपने आप नए लिंक पर आ जाते हैं।
help-export-room = हॉल को रूम की गुप्त चाबी के साथ सेव करता है, ताकि दूसरे डिवाइस पर उसी लिंक से खेल जारी रहे। फ़ाइल जिसके पास होगी, वह रूम चला सकेगा।
help-live-off = रूम बंद करता है। खिलाड़ियों के टिकट बने रहते हैं, और दोबारा खुलने पर वही लिंक चलता है।
help-live = रूम का लिंक और कोड देता है, और बताता है कि कौन इंतज़ार में है।
help-live-cards = तय करता है कि रूम हर खिलाड़ी को कितने टिकट दे। 0 हो, तो आप ख़ुद बाँटते या बेचते हैं।
help-live-approval = हर नए खिलाड़ी को आपकी मंज़ूरी तक रोकता है।
help-live-admit = इंतज़ार कर रहे खिलाड़ी को आने देता है।
help-live-refuse = इंतज़ार कर रहे खिलाड़ी को मना करता है।
help-live-door = नए खिलाड़ियों का प्रवेश खोलता या बंद करता है। खिलाड़ी का अपना लिंक दोनों हाल में चलता है।
help-live-daubs = फ़ोन को अपने आप नंबर काटने देता है। दावे का बटन फिर भी खिलाड़ी को ही दबाना होता है।

topic-the-crew = टीम
help-live-helper = पेज में: उस काम के लिए एक और डिवाइस का लिंक देता है। रूम बंद हो, तो उसे खोल देता है।
help-live-helpers = सहायकों की सूची दिखाता है।
help-live-dismiss = सहायक को हटाता है, जैसे door 2।
help-live-checkers-accept = चेकर को दावा मंज़ूर करने देता है, या यह काम डेस्क पर छोड़ता है।
help-live-take-over = बैकअप पर: उसकी कॉपी से खेल जारी रखता है। जिस डिवाइस पर खेल चल रहा था, वह रुक जाता है।
help-live-catch-up = रूम इस हॉल से आगे निकल गया हो, तो छूटी कॉल और जीत जोड़ता है, या none के साथ उनके बिना जारी रखता है।

topic-scripts-and-help = स्क्रिप्ट और मदद
help-load = फ़ाइल की पंक्तियाँ ऐसे चलाता है जैसे टाइप की गई हों। ग़लत पंक्ति की सूचना मिलती है, और बाकी चलती हैं।
help-help = कमांड की सूची दिखाता है, या किसी एक को समझाता है।
help-exit = प्रोग्राम बंद करता है। quit भी यही करता है।

these-cards-none = 0 टिकट
these-cards = { $count ->
        [one] टिकट { $ids }
       *[other] { $count } टिकट ({ $ids })
    }
event-added-user = { $name } को जोड़ा
event-dealt = { $players ->
        [one] { $players } खिलाड़ी
       *[other] { $players } खिलाड़ियों
    } को बाँटा: { $cards }
event-added-with-cards = { $names } को { $cards } के साथ जोड़ा
event-added-users = { $names } को जोड़ा
event-removed-user = { $name } को हटाया
event-renamed = { $old } का नाम बदलकर { $new } किया
event-gave = { $name } को दिया: { $cards }
event-put-in-play = { $cards } को खेल में लिया
event-now-held = { $cards } का खिलाड़ी बदला (अब { $held })
event-took-out-of-play = { $cards } को खेल से बाहर किया
event-imported = इंपोर्ट किया: { $users ->
        [1] { $users } नया खिलाड़ी
       *[other] { $users } नए खिलाड़ी
    } और { $cards } टिकट
event-marked = दर्ज किया: { $balls }
event-drew = { $ball } निकाला
event-took-back-ball = { $ball } वापस लिया
event-corrected = { $wrong } को सुधारकर { $right } किया
event-playing-for = अब खेल इस पर है: { $rules }
event-moved-to-stage = चरण { $stage } पर पहुँचे
event-accepted = मंज़ूर किया: { $claims }
event-accepted-paper = { $name } का काग़ज़ी टिकट मंज़ूर किया
cards-for-stages = { $count ->
        [one] चरण
       *[other] चरण
    } { $stages } के लिए { $cards }
event-withdrew-card-for-stage = चरण { $stage } के लिए { $card } के दावे की मंज़ूरी हटाई
event-withdrew-paper-for-stage = चरण { $stage } के लिए { $name } के दावे की मंज़ूरी हटाई
event-defined-deck = { $items } आइटम वाला सेट { $name } सेव किया
event-removed-deck = सेट { $name } हटाया
event-withdrew-card = { $card } के दावे की मंज़ूरी हटाई
event-withdrew-paper = { $name } के दावे की मंज़ूरी हटाई
event-started-evening = खेल 1 से नया आयोजन शुरू किया
event-put-on-desk = { $name } को डेस्क पर लगाया
event-cleared-desk = डेस्क को खाली किया
event-started-named-game = खेल { $number } शुरू किया: { $name }
event-started-game = खेल { $number } शुरू किया
event-added-pattern = पैटर्न { $name } जोड़ा
event-removed-pattern = पैटर्न { $name } हटाया
event-planned = { $name } तय किया: { $rules }
event-sold-to-for = { $to } को { $sum } में बिक्री: { $books }
event-sold-to = { $to } को बिक्री: { $books }
event-sold-for = { $sum } में बिक्री: { $books }
event-sold = बिक्री: { $books }
event-stocked = { $cards } को स्टॉक में लिया
event-unstocked = { $cards } को स्टॉक से हटाया
event-took-back-books = { $books } को वापस लिया
books-to-price = { $books } का अब { $price }
event-changed-prices = दाम बदला: { $changes }
event-recalled = सूची से { $names } को मिले टिकट खेल से बाहर किए
event-repriced-sheets = हर बिकी अतिरिक्त शीट का दाम बदला
event-repriced-books = हर बिकी बुकलेट का दाम बदला
event-entered = दर्ज किया: { $sum }। { $line }
event-struck-line = हिसाब से पंक्ति { $line } हटाई
event-drew-ticket-for = { $prize } के लिए { $draw ->
        [tie] बराबरी के ड्रॉ
        [again] दोबारा हुए लकी ड्रॉ
       *[raffle] लकी ड्रॉ
    } का नतीजा: { $ticket }
event-drew-ticket = { $draw ->
        [tie] बराबरी के ड्रॉ
        [again] दोबारा हुए लकी ड्रॉ
       *[raffle] लकी ड्रॉ
    } का नतीजा: { $ticket }
event-unplanned = { $name } को कार्यक्रम से हटाया
event-moved-plan = { $name } को स्थान { $place } पर किया
setting-title = शीर्षक { $title } है
setting-date = आयोजन की तारीख़ { $day } है
setting-no-date = आयोजन की कोई तारीख़ नहीं है
setting-no-title = कोई शीर्षक तय नहीं है
setting-currency = मुद्रा { $sign } है
setting-no-currency = कोई मुद्रा तय नहीं है
setting-address = फ़ोन के लिए पता { $address } है
setting-no-address = फ़ोन के लिए कोई पता तय नहीं है
setting-language = खिलाड़ियों की भाषा { $code } है
setting-book-price = एक बुकलेट का दाम { $price } है
setting-card-price = { $count ->
        [1] एक टिकट का दाम { $price } है
       *[other] एक साथ { $count } टिकटों का दाम { $price } है
    }
setting-no-card-price = { $count ->
        [1] एक टिकट का दाम तय नहीं है
       *[other] एक साथ { $count } टिकटों का अलग दाम नहीं है
    }
setting-picture = { $prize } की तस्वीर लगी है
setting-no-picture = { $prize } की कोई तस्वीर नहीं है
setting-sheet-price = अतिरिक्त शीट का दाम { $price } है
setting-logo = लोगो लगा है
setting-no-logo = कोई लोगो नहीं लगा है
setting-colour = रंग { $colour } है
setting-no-colour = कोई रंग तय नहीं है
setting-house-rules = नियमों की पंक्ति: { $line }
setting-no-house-rules = नियमों की कोई पंक्ति तय नहीं है
setting-sponsors = बड़ी स्क्रीन पर { $count ->
        [one] { $count } प्रायोजक
       *[other] { $count } प्रायोजकों
    } का आभार दिखेगा
setting-coin = बँटे इनाम नीचे की ओर { $coin } तक राउंड होते हैं
setting-declare-auto = हर जीत कंप्यूटर पहचानता है
setting-declare-claim = जीतने के लिए खिलाड़ी आवाज़ देते हैं
setting-last-ball = दावे में आख़िरी नंबर होना ज़रूरी है
setting-any-ball = दावे में आख़िरी नंबर होना ज़रूरी नहीं है
setting-skip-columns = जो कॉलम चरण में नहीं आते, उनके नंबर नहीं निकलते
setting-every-column = नंबर हर कॉलम से निकलते हैं
setting-split-by-card = बराबरी पर इनाम टिकटों के बीच बँटता है
setting-split-by-player = बराबरी पर इनाम खिलाड़ियों के बीच बँटता है
setting-one-prize = एक खेल में एक खिलाड़ी को एक से ज़्यादा इनाम नहीं मिलता
setting-any-prizes = एक खेल में एक खिलाड़ी कई इनाम जीत सकता है
setting-fresh-row = जीत चुकी लाइन अगला इनाम नहीं जीत सकती
setting-any-row = जीत चुकी लाइन फिर जीत सकती है
rules-with-no-caller = { $marking ->
        [names] { $rules }; बिना कॉलर, हर खाने में एक नाम
        [names-once] { $rules }; बिना कॉलर, हर खाने में अलग नाम
       *[ticks] { $rules }; बिना कॉलर
    }
event-daubed = टिकट { $id } पर { $count ->
        [one] { $count } खाना कटा है
       *[other] { $count } खाने कटे हैं
    }
event-turned-down = टिकट { $id } का दावा नामंज़ूर किया
stage-with-growing-jackpot = { $calls ->
        [0] { $pattern } ({ $prizes }; बढ़ोतरी: { $step })
       *[other] { $pattern } ({ $prizes }; बढ़ोतरी: { $step } और { $calls } कॉल)
    }
rules-with-deck = { $rules }, { $deck } के साथ
auto-call-on-every = ऑटो-कॉल चालू है, हर { $seconds } सेकंड पर।
auto-call-on = ऑटो-कॉल चालू है।
auto-call-paused = ऑटो-कॉल रुकी है।
opening-audience-screen = बड़ी स्क्रीन खुल रही है।
voice-is-on = आवाज़ चालू है।
voice-is-off = आवाज़ बंद है।
theme-is = थीम { $theme } है।
event-room-opened = लाइव रूम खोला
event-room-moved = लाइव रूम का नया लिंक बनाया
event-phones-unseated = सभी फ़ोन रूम से अलग किए
event-asked-to-be-admitted = { $names } ने अंदर आने के लिए पूछा
event-turned-away = { $count } फ़ोन को मना किया
event-helper-invited = { $role ->
        [door] काउंटर
        [checker] चेकर
        [caller] कॉलर के रिमोट
       *[spare] बैकअप
    } के लिए लिंक बनाया
event-played-elsewhere = दूसरे डिवाइस पर हो चुके खेल छोड़े: { $names }
event-helper-came = { $helper } टीम में जुड़ा
event-helper-removed = { $helper } को हटाया
event-checkers-accept = चेकर दावा मंज़ूर कर सकता है
event-desk-accepts = दावा सिर्फ़ डेस्क से मंज़ूर होगा
event-taken-over = { $helper } ने खेल संभाला
event-outranked = रुक गया, क्योंकि दूसरे डिवाइस ने खेल संभाल लिया था
event-settled = पता चला कि रूम आगे निकल चुका था
event-room-closed = लाइव रूम बंद किया
event-joined-by-phone = { $names } फ़ोन से जुड़े
event-room-dealt = लाइव रूम ने { $count ->
        [one] { $count } खिलाड़ी
       *[other] { $count } खिलाड़ियों
    } को टिकट दिए

event-true-shout = { $cards } के लिए फ़ोन से सही दावा आया
lobby-door-closed = प्रवेश बंद है
lobby-admits = नए खिलाड़ी मंज़ूरी का इंतज़ार करते हैं
lobby-open = जिसके पास लिंक हो, वह जुड़ सकता है
lobby-deals-and-daubs = { $entry }। रूम हर खिलाड़ी को { $cards } टिकट देता है, और फ़ोन अपने आप नंबर काट सकते हैं
lobby-deals = { $entry }। रूम हर खिलाड़ी को { $cards } टिकट देता है

house-was-at-stage = { $verdict } इसकी जीत चरण { $stage } में हुई थी।
printed-for-undone-list = टिकट { $id } की छपाई { $deck } की किसी और सूची के लिए हुई थी, जो बाद में वापस ले ली गई।
printed-for-other-deck = टिकट { $id } की छपाई { $deck } के लिए हुई थी, और यह खेल { $played } से खेला जा रहा है।
printed-for-removed-deck = टिकट { $id } की छपाई { $deck } के लिए हुई थी, जो अब इस हॉल में नहीं है।
came-into-play-after = यह कॉल { $call } के बाद खेल में आया।
printed-but-not-sold = यह इसी हॉल में छपा था, पर बिका हुआ मानकर खेल में नहीं लिया गया।
claim-before-any-call = इस खेल में अभी कोई कॉल नहीं हुई। पिछले खेल के दावे के लिए “वापस लें” से उस पर लौटें।
claim-counts-though-earlier = यह { $calls } कॉल पहले हुआ था। फिर भी यह मान्य है, क्योंकि आपके नियमों में देर का दावा चलता है।
other-has-not-claimed = { $other } कॉल { $call } पर पूरा हो गया था, पर उसका दावा नहीं आया।
accepting-pays = { $winners ->
        [one] मंज़ूर करने पर इसे { $kind ->
                [jackpot] जैकपॉट
               *[prize] इनाम
            } मिलेगा: { $gets }।
       *[other] मंज़ूर करने पर इसे { $kind ->
                [jackpot] जैकपॉट
               *[prize] इनाम
            } में हिस्सा मिलेगा: { $gets }।
    }
complete-within-limit = यह { $calls } कॉल की सीमा के अंदर पूरा हुआ।
paper-numbers-accepted-before = { $name } के ये नंबर { $pattern } के लिए पहले ही मंज़ूर हो चुके हैं।
paper-displaces = यह पहले पूरा हुआ था, इसलिए इसे मंज़ूर करने पर पूरा इनाम मौजूदा विजेताओं से लेकर इसे मिलेगा।
can-claim-earlier-stage = इसमें कॉल { $call } पर { $pattern } था। वह चरण ख़त्म होने के बाद कोई नंबर नहीं निकला, इसलिए यह अब भी वहाँ दावा कर सकता है।
prize-won-before = इनाम उससे पहले, कॉल { $call } पर, { $winner } ने जीत लिया था।
paper-beaten = कॉल { $call } तक सब निकल चुके थे, पर तब तक इनाम दिया जा चुका था।
paper-wins = कॉल { $call } तक सब निकल चुके थे। देख लें कि इनसे पैटर्न बनता है: { $pattern }।
paper-late = देर हो गई। कॉल { $call } तक सब निकल चुके थे, और दावे में आख़िरी नंबर होना ज़रूरी है।
paper-does-not-fit = अभी जीत नहीं। ये निकल चुके हैं, पर पैटर्न में नहीं बैठते: { $pattern }। सिर्फ़ जीत वाले खाने पढ़वाएँ।
paper-not-called = जीत नहीं। ये नहीं निकले: { $balls }
paper-cannot-stand = आख़िर तक खड़ा वही टिकट माना जा सकता है जो यहाँ खेल में दर्ज हो।
player-has-had-a-prize = { $name } को इस खेल में इनाम मिल चुका है, और नियम हर खिलाड़ी को एक ही इनाम का है।
card-lacks-ball = टिकट { $id } पर { $ball } नहीं है।
claim-is-accepted-already =
    टिकट { $id } का दावा मंज़ूर हो चुका है। पहले उसकी मंज़ूरी हटाएँ।
    { -tip }`withdraw { $id }` लिखें।
cards-are-marked = { $count ->
        [0] अभी किसी ने टिकट पर कुछ नहीं काटा।
        [one] { $count } टिकट पर निशान हैं।
       *[other] { $count } टिकटों पर निशान हैं।
    }
cards-still-standing = { $count ->
        [one] { $count } टिकट अभी खड़ा है।
       *[other] { $count } टिकट अभी खड़े हैं।
    }
bingo-for-last-standing = जीत! कॉल { $call } पर टिकट { $card } ({ $held }) आख़िर तक खड़ा रहा।

how-to-pay-earlier-stage = { -tip }उस चरण का इनाम देने के लिए `previous stage`, फिर `accept { $id }` लिखें।
prize-line-won = { $call ->
        [0] इसने यह जीता।
       *[other] इसने यह कॉल { $call } पर जीता।
    }
prize-line-wins = { $call ->
        [0] दावा सही है।
       *[other] दावा सही है, कॉल { $call } पर।
    }
prize-line-given = { $call ->
        [0] इनाम दिया जा चुका है, हालाँकि यह समय पर पूरा हुआ था।
       *[other] इनाम दिया जा चुका है, हालाँकि यह समय पर, कॉल { $call } पर, पूरा हुआ था।
    }
prize-line-gone = इनाम दिया जा चुका है।
prize-line-for-another = यह किसी और टिकट के लिए है।
how-to-pay = { -tip }इनाम देने के लिए `accept { $id }` लिखें।
how-to-share-even-so = { -tip }फिर भी हिस्सा देने के लिए `accept { $id }` लिखें।
how-to-share = { -tip }हिस्सा देने के लिए `accept { $id }` लिखें।
how-to-pay-for = { -tip }{ $patterns } का इनाम देने के लिए `accept { $id }` लिखें।
how-to-pay-just-one = { -tip }सिर्फ़ एक के लिए `accept { $id } stage { $stage }` लिखें।
ball-was-call = { $ball } कॉल { $call } पर निकला था।
ball-is-wild = { $ball } जोकर है।
ball-has-not-been-called = { $ball } अभी तक नहीं निकला है।
stage-word-for-pattern = { $pattern } के लिए `stage { $stage }`
paper-fits-several =
    ये नंबर कई इनामों में बैठते हैं। टिकट देखकर पता करें कि दावा किस इनाम का है।
    { -tip }{ $choices } जोड़ें।
card-cannot-be-accepted = टिकट { $id } मंज़ूर नहीं हो सकता। { $verdict }
card-wins-no-open-prize =
    टिकट { $id } खुले इनामों में से कोई नहीं जीतता।
    { -tip }दिए जा चुके इनाम के लिए `accept { $id } stage { $stage }` लिखें।
win-already-stands = यह जीत पहले से दर्ज है। { $standing }
paper-cannot-be-accepted = यह काग़ज़ी टिकट मंज़ूर नहीं हो सकता। { $why }
paper-already-accepted = यह काग़ज़ी टिकट पहले ही मंज़ूर हो चुका है। और कुछ नहीं मिलेगा। दूसरी कॉपी के लिए अलग नाम दें।
shown-card = टिकट { $id }
nobody-has-won-stage = यह चरण अभी किसी ने नहीं जीता।
shown-winners-after-answer = विजेता, आपके जवाब दिखाने के बाद
shown-winners = विजेता
nothing-called-yet = अभी कोई कॉल नहीं हुई।
shown-answer = जवाब ({ $answer })
audience-sees = बड़ी स्क्रीन पर: { $what }।
another-card-won-first =
    दूसरा टिकट पहले जीत गया। { $standing } इनाम आवाज़ देने वाले को देना हो, तो सेटिंग में “खिलाड़ी आवाज़ दें” चुनें।
    { -tip }`set declare claim` लिखें।

mark-already-called = { $ball } पहले निकल चुका है, इसलिए यह नई कॉल नहीं है।
mark-is-wild = { $ball } जोकर है, इसलिए यह नई कॉल नहीं है।
every-ball-called =
    सभी नंबर निकल चुके हैं।
    { -tip }नया खेल शुरू करें: `new game`
every-useful-ball-called =
    इस चरण के काम के सभी नंबर निकल चुके हैं।
    { -tip }नया खेल शुरू करें: `new game`
call-is = कॉल { $call }: { $ball }।
jackpot-limit-passed = जैकपॉट की { $calls } कॉल की सीमा निकल गई।
advice-next-stage =
    अगले नंबर से पहले अगले चरण पर जाएँ, ताकि खेल { $pattern } के लिए आगे चले।
    { -tip }`next stage` लिखें।
calls-left-standing = अब { $calls ->
        [one] { $calls } कॉल दर्ज है।
       *[other] { $calls } कॉल दर्ज हैं।
    }
still-complete = अब भी पूरे: { $cards } टिकट।
no-ball-called = कोई नंबर नहीं निकला है।
calls-and-balls = { $calls } कॉल: { $balls }
nearest-no-cards = खेल में कोई टिकट नहीं है।
held-card-needs = टिकट { $id } ({ $name }) में अभी { $away } बाकी।
card-needs = टिकट { $id } में अभी { $away } बाकी।
nearest-counts = { $cards } टिकट में से: { $complete } पूरे, { $one } में एक बाकी, { $two } में दो बाकी, { $three } में तीन बाकी।
any-of-these-would-win = इनमें से किसी से भी जीत होगी: { $balls }

more-winners-unlisted =
    …और { $count } अन्य।
    { -tip }`winners` से सबकी सूची दिखती है।
id-with-printed = { $card } (छपा सीरियल { $printed })
id-of-book = { $card } (बुकलेट { $book })
bingo-for-name = जीत! { $name }, टिकट { $card }, कॉल { $call } पर { $what }: { $balls }
bingo-for-card = जीत! टिकट { $card }, कॉल { $call } पर { $what }: { $balls }
still-open = अभी खुले हैं: { $patterns }।
nobody-has-won = अभी तक कोई नहीं जीता।
more-prizes-moved = …और { $count ->
        [one] { $count } अन्य इनाम
       *[other] { $count } अन्य इनामों
    } के विजेता बदले।
prize-no-longer-stands = { $prize } अब { $winners } का नहीं रहा।
prize-goes-by-draw = { $winners } के बीच ड्रॉ से { $prize } { $winner } को मिला।
prize-is-shared = { $prize } { $winners } के बीच बँटा।
prize-goes-to = { $prize } { $winner } को मिला।
jackpot-was-out-of-reach = चरण खुलने से पहले, या टिकट के खेल में आने से पहले ही जैकपॉट की सीमा निकल चुकी थी।
sum-left-over = { $sum } बच गए।
count-of-other-winners = { $count } अन्य
kind-of-prize = { $kind ->
        [jackpot] जैकपॉट
        [win] ख़िताब
       *[prize] इनाम
    }
the-prize-of-pattern = { $pattern } का { $kind }
the-prize-of-game = खेल { $game }, चरण { $stage } का { $kind }
the-prize-of-stage = चरण { $stage } का { $kind }
the-only-prize = { $kind }
the-prize-with-worth = { $which } ({ $prize })

no-games-planned =
    कोई खेल तय नहीं है।
    { -tip }तय करने के लिए `plan Opener pattern line prize 10` जैसी पंक्ति लिखें।
rules-and-next-time = { $rules }। अगली बार: { $jackpots }
pot-and-limit = { $calls } कॉल के अंदर { $prize }
jackpot-stays-by-record = इस हॉल के रिकॉर्ड के मुताबिक़ { $name } का जैकपॉट { $kept } ही रहेगा। फ़ाइल में { $filed } है।
jackpot-stood-at = { $name } का जैकपॉट { $jackpots } था।
game-keeps-its-rules =
    चल रहे खेल के नियम वही रहेंगे। नए नियमों से खेलने के लिए उसे फिर से शुरू करें।
    { -tip }यह खेल फिर से शुरू करें: `play { $name }`
plan-playing = { $name } (चल रहा है)
plan-played = { $name } (हो चुका)

how-to-keep-win = वह जीत रखकर आगे खेलने के लिए `undo`, फिर `pattern { $played } then { $next }`, फिर `next stage` लिखें।
how-to-keep-jackpot = इसे और इसकी बढ़ोतरी को अगले आयोजन के लिए रखना हो, तो plan से कार्यक्रम में डालें।
already-playing-for = खेल पहले से इसी पर है: { $rules }।
setting-as-before = { $setting }, पहले की तरह।
lateness-is-moot =
    कंप्यूटर हर जीत तुरंत पहचान लेता है, इसलिए देर से कोई जीत नहीं जाती। यह नियम तभी मायने रखता है जब खिलाड़ी आवाज़ दें।
    { -tip }दावे का इंतज़ार करना हो, तो `set declare claim` लिखें।
game-and-stage = { $open ->
        [one] { $deck }, खेल { $game }, { $stages } में से चरण { $last }।
       *[other] { $deck }, खेल { $game }, { $stages } में से चरण { $first } से { $last }।
    }
playing-for-rules = खेल इस पर है: { $rules }।
how-to-draw-patterns = `patterns WORD` से मिलते-जुलते पैटर्न बनकर दिखते हैं।
pattern-already-here = पैटर्न { $name } पहले से यहाँ है।
count-of-pattern-ways = { $count ->
        [one] { $count } तरीका
       *[other] { $count } तरीके
    }

jackpot-won-already =
    जीता जा चुका जैकपॉट इस आयोजन में दोबारा नहीं खेला जाता।
    { -tip }`jackpot` से दूसरा रख सकते हैं।
game-is-ready = खेल { $number } तैयार है: अभी कोई नंबर नहीं निकला।
planned-game-is-ready =
    { $name } तैयार है: अभी कोई नंबर नहीं निकला।
    { -tip }`play GAME` से दूसरा खेल शुरू होता है।
every-planned-game-played =
    सभी तय खेल हो चुके हैं। आप एक और खेल खेल सकते हैं, या नया आयोजन शुरू कर सकते हैं।
    { -tip }एक और खेल खेलें: `new game`
    { -tip }`new evening` से कार्यक्रम फिर शुरू होता है।
on-the-desk-in-place-of = { $rules } की जगह { $name } डेस्क पर है, शुरू होने को तैयार।
on-the-desk = { $name } डेस्क पर है, शुरू होने को तैयार।
last-game-ended-unpaid =
    पिछला खेल ख़त्म होते समय एक टिकट पूरा था, पर कोई दावा मंज़ूर नहीं हुआ।
    { -tip }उस खेल पर लौटें: `undo`
share-comes-to-nothing = बिक्री के हिस्से वाला इनाम यहाँ शून्य रहेगा, क्योंकि अपनी बिक्री सिर्फ़ कार्यक्रम में तय खेल की होती है।
ended-last-evenings-game = इससे पिछले आयोजन का खेल { $number } ख़त्म हो गया।
plan-is-now-for = { $name } अब इस पर है: { $rules }।
books-can-no-longer-win =
    बुकलेट { $books } अब नहीं जीत सकतीं। उनका पैसा आयोजन { $evening } के हिसाब में है।
    { -tip }देखने के लिए `takings evening { $evening }` लिखें।
books-kept-with-sales = बुकलेट { $books } अपनी बिक्री समेत इस आयोजन की हैं।
books-kept = बुकलेट { $books } इस आयोजन की हैं।
no-such-game-to-review = ऐसा कोई खेल नहीं है: इस हॉल में { $count ->
        [one] { $count } खेल हुआ है।
       *[other] { $count } खेल हुए हैं।
    }
reviewed-game-had-no-calls = इस खेल में कोई कॉल नहीं हुई।
reviewed-cards-in-play = खेल में: { $cards }।

prizes-other-than-money = { $count } ग़ैर-नकद इनाम
money-plus-things = { $money }, और { $things }
report-is-empty = इस आयोजन में कोई खेल नहीं हुआ।
report-paid-and-left = कुल भुगतान: { $paid }। बराबरी के बँटवारे से बचा: { $left }।
report-paid = कुल भुगतान: { $paid }।
report-column-game = खेल
report-column-name = नाम
report-column-calls = कॉल
report-column-stage = चरण
report-column-pattern = पैटर्न
report-column-prize = इनाम
report-column-winner = विजेता
report-column-card = टिकट
report-column-on-call = किस कॉल पर
report-column-paid = भुगतान
report-left-over = बचा
report-column-balls = नंबर, क्रम से
report-column-currency = मुद्रा
report-column-evening = आयोजन
report-column-book = बुकलेट
report-column-donor = दाता
report-column-value = कीमत
report-column-deck = सेट
report-by-hand = हाथ से दर्ज
report-taken-back = निकालकर वापस लिए
report-game-of-evening = आयोजन { $evening } का खेल { $place } (इस हॉल में नं. { $number })
report-being-played = { $game } (चल रहा है)
report-count-of-calls = { $count } कॉल
report-winner-on-call = { $winner }, कॉल { $call } पर
report-no-winner = कोई विजेता नहीं।
report-pattern-jackpot = { $pattern } (जैकपॉट)

sponsor-already-here = उस प्रायोजक की तस्वीर पहले से यहाँ है।
no-such-sponsor = ऐसा कोई प्रायोजक नहीं है: इस हॉल में { $count ->
        [one] { $count } तस्वीर है।
       *[other] { $count } तस्वीरें हैं।
    }
shown-break = { $minutes } मिनट का मध्यांतर

break-even-needs-price = बुकलेट का दाम तय हो, तो यहाँ यह भी दिखेगा कि कितनी बिकनी चाहिए।
break-even-never = हिस्से वाले इनामों में ही पूरी बिक्री चली जाती है, इसलिए कितनी भी बुकलेट बिकें, मुनाफ़ा नहीं होगा।
break-even = एक का दाम { $price } हो, तो { $sum } के इनामों का ख़र्च निकालने के लिए { $books } बुकलेट बिकनी चाहिए।
break-even-with-jackpots = जैकपॉट जीत लिए जाएँ, तो { $sum } का ख़र्च निकालने के लिए { $books } बुकलेट बिकनी चाहिए।
break-even-with-costs = अब तक का ख़र्च मिलाकर, { $sum } निकालने के लिए { $books } बुकलेट बिकनी चाहिए।

raffle-line-for = { $prize } के लिए लकी ड्रॉ
raffle-line-plain = लकी ड्रॉ
raffle-line = { $fate ->
        [unclaimed] { $raffle }: { $ticket }, जिसके लिए कोई नहीं आया।
        [undone] { $raffle }: { $ticket }, जिसे वापस ले लिया गया।
       *[claimed] { $raffle }: { $ticket }।
    }
no-raffle-drawn = इस आयोजन में कोई लकी ड्रॉ नहीं हुआ।
no-tie-to-settle = इस खेल में सुलझाने के लिए कोई बराबरी नहीं बची। ड्रॉ सिर्फ़ ग़ैर-नकद इनाम के लिए होता है, क्योंकि पैसा बँट जाता है।
no-book-left-to-draw = ड्रॉ के लिए कोई बिकी बुकलेट नहीं बची।
no-card-left-to-draw = ड्रॉ के लिए कोई बिका टिकट नहीं बचा।
every-ticket-drawn = ये सभी पर्चियाँ निकल चुकी हैं।
drum-had-and-holder = डिब्बे में { $count ->
        [one] { $count } पर्ची थी।
       *[other] { $count } पर्चियाँ थीं।
    } निकली पर्ची { $name } की है।
drum-had = डिब्बे में { $count ->
        [one] { $count } पर्ची थी।
       *[other] { $count } पर्चियाँ थीं।
    }
nothing-drawn-yet = अभी कुछ नहीं निकाला गया।
shown-last-ticket = आख़िरी पर्ची

takings-column-for = किसका
takings-column-sales = बिक्री
takings-column-donations = दान
takings-column-prizes = इनाम
takings-column-costs = ख़र्च
takings-column-profit = मुनाफ़ा
ledger-sale = बिक्री
ledger-cost = ख़र्च
ledger-donation = दान
ledger-line-for-game = { $line }, { $game } के लिए
sheets-sold-at = { $price } के भाव से { $count ->
        [one] { $count } अतिरिक्त शीट बिकी
       *[other] { $count } अतिरिक्त शीट बिकीं
    }: { $sum }।
books-sold-at = { $price } के भाव से { $count ->
        [one] { $count } बुकलेट बिकी
       *[other] { $count } बुकलेट बिकीं
    }: { $sum }।
books-left-unsold = छपी हुई { $printed } में से { $count ->
        [one] { $count } बुकलेट नहीं बिकी।
       *[other] { $count } बुकलेट नहीं बिकीं।
    }
cash-at-door = रिफ़ंड घटाकर { $door } पर { $sum } जमा हुए।
cash-at-desk = रिफ़ंड घटाकर डेस्क पर { $sum } जमा हुए।
cash-paid-ahead = इंपोर्ट किए गए ऑर्डर कुल { $sum } के हैं, जो पहले ही चुकाए गए।
book-price-is-spread = बुकलेट का दाम उसके खेलों में बराबर बँटता है।
cards-sold-at = { $price } के भाव से { $count ->
        [one] { $count } टिकट बिका
       *[other] { $count } टिकट बिके
    }: { $sum }।
card-price-is-spread = बंडल का दाम उसके टिकटों में, और टिकट का दाम तय खेलों में बराबर बँटता है।
takings-cards = टिकट
gave-prize-not-money = { $name } में एक ग़ैर-नकद इनाम दिया गया: { $thing }।
prizes-in-other-currency = { $name } के इनाम { $currency } में थे, और बिना बदले जोड़े गए हैं।
takings-whole-evening = पूरा आयोजन
no-such-evening = ऐसा कोई आयोजन नहीं है: इस हॉल में { $count ->
        [one] { $count } आयोजन हुआ है।
       *[other] { $count } आयोजन हुए हैं।
    }
removable-takings-lines = `takings remove N` से हटने वाली पंक्तियाँ: { $lines }।

sheet-from-another-evening = यह शीट किसी और आयोजन की है: उसकी बुकलेट { $book } की।
sheet-of-another-deck = यह शीट दूसरे सेट से छपी थी: यह बुकलेट { $book } की { $game } वाली शीट है (रंग: { $colour })।
sheet-of-another-game = यह शीट दूसरे खेल की है: यह बुकलेट { $book } की { $game } वाली शीट है (रंग: { $colour })।
book-card-out-of-play = बुकलेट { $book } का यह टिकट खेल से बाहर किया जा चुका है।
unsold-book-cannot-win = बुकलेट { $book } बिकी नहीं है, इसलिए जीत नहीं सकती।
unsold-sheet-cannot-win = बुकलेट { $book } की यह शीट बिकी नहीं है, इसलिए जीत नहीं सकती।
no-book-has-number = इस नंबर की कोई बुकलेट नहीं है।
no-sheet-for-planned-game =
    बुकलेट { $book } में इस खेल की शीट नहीं है।
    { -tip }`books` से वजह पता चलेगी।
no-sheet-for-unplanned-game = बुकलेट { $book } में इस खेल की शीट नहीं है। यह खेल कार्यक्रम में नहीं है।
code-is-no-card = यह खेल के टिकट का कोड नहीं है।
code-is-for-several = यह कोड कई टिकटों का है। जिस टिकट का दावा है, उसका नंबर लिखें।
card-in-no-book = टिकट { $id } इस हॉल की किसी बुकलेट में नहीं है। यह किसी और आयोजन का हो सकता है।
card-for-another-game = टिकट { $id } दूसरे खेल का है: यह खेल { $deck } से खेला जा रहा है।

sheet-of-books = { $books } की { $game } वाली शीट
books-sold-so-far = { $extras ->
        [0] बिक्री: { $books } में से { $sold } बुकलेट, कुल { $sum }।
       *[other] बिक्री: { $books } में से { $sold } बुकलेट और { $extras } अतिरिक्त शीट, कुल { $sum }।
    }
no-books-printed = इस आयोजन के लिए कोई बुकलेट नहीं छपी है।
nothing-else-to-sell = बेचने के लिए और कुछ नहीं बचा।
sold-without-price =
    दाम तय नहीं है, इसलिए हिसाब में इसका कुछ नहीं जुड़ा। दाम तय करें, और फिर जो बेच चुके हैं उसका दाम बदलें।
    { -tip }`set price { $what } SUM`, और फिर `reprice { $what }s` लिखें।

game-played-already = { $game } खेला जा चुका है।
sold-after-game-began = यह खेल शुरू हो चुका है, इसलिए आपने अभी जो बेचा, वह इसे तभी जीत सकता है जब पैटर्न कॉल { $call } के बाद पूरा हो।
sold-has-a-prize = { $goods ->
        [card] टिकट { $number }
       *[book] बुकलेट { $number }
    } को इस खेल में इनाम मिला है। खेल ख़त्म होने पर रिफ़ंड करें, या पहले इसके दावे की मंज़ूरी हटाएँ।
refund-sum = { $sum } लौटाएँ।
how-to-print-books = इस आयोजन के लिए कोई बुकलेट नहीं छपी है। इसके खेल तय करें, और फिर: print books 100 to books.pdf
books-not-sold = नहीं बिकीं: { $books }।
goods-run-out = { $goods ->
        [card] यहाँ टिकट ख़त्म हो जाते हैं। बेचने के लिए बचे: { $count }।
       *[book] यहाँ बुकलेट ख़त्म हो जाती हैं, बेचने के लिए सिर्फ़ { $count } बची हैं। पहले और छापें।
    }
card-is-no-number-of-books = इसमें टिकट पर छपे नंबर हैं, बुकलेट की गिनती नहीं।
no-such-sheet-sold = बुकलेट { $book } की ऐसी कोई शीट नहीं बिकी।
none-such-sold = { $goods ->
        [card] टिकट { $number } नहीं बिका है।
       *[book] बुकलेट { $number } नहीं बिकी है।
    }
none-sold-at-another-price = { $price } से अलग दाम पर कुछ नहीं बिका।
books-for-price = { $price } में { $books }
sold-at-several-prices = बिक्री कई दामों पर हुई: { $prices }। बताएँ कि किनका दाम ग़लत था: reprice { $what } NUMBERS

cards-sold-so-far = बिक्री: { $cards } में से { $sold } टिकट, कुल { $sum }।
sum-to-ask = { $count } टिकट: { $sum }
bundle-price = { $sum } में { $count }
no-cards-in-stock =
    आपके पास बेचने के लिए टिकट नहीं हैं। कुछ छापें, या अपने टिकट इंपोर्ट करें।
    { -tip }`import FILE stock` लिखें।
sheet-not-in-stock = शीट { $number } आपके स्टॉक में नहीं है।
count-is-priced-by-sheet = पूरी शीट पर बंडल का दाम लगता है, और बाकी टिकटों पर एक-एक का।
unsold-card-cannot-win = टिकट { $id } इस आयोजन के लिए नहीं बिका, इसलिए जीत नहीं सकता।
cards-are-back-in-stock = बिके हुए टिकट स्टॉक में लौट आए हैं, और दोबारा बिकने तक नहीं जीत सकते।
typed-too-few = इसमें टिकट के { $count } नंबरों में से { $found } हैं।
typed-card-is-in-stock = टिकट { $id } पर ठीक यही नंबर हैं।

books-need-a-programme =
    बुकलेट में हर तय खेल की एक शीट होती है, और अभी कोई खेल तय नहीं है। पहले खेल तय करें।
    { -tip }तय करने के लिए `plan Opener pattern line prize 10` जैसी पंक्ति लिखें।
books-after-the-evening =
    इस आयोजन के सभी खेल हो चुके हैं। नई बुकलेट छापने से पहले नया आयोजन शुरू करें।
    { -tip }नया आयोजन शुरू करें: `new evening`

mismatch-unplanned = { $game } की शीट नहीं जीत सकती, क्योंकि वह खेल कार्यक्रम में नहीं है।
mismatch-deck = { $game } की शीट नहीं जीत सकती, क्योंकि उस पर { $printed } के टिकट हैं और खेल { $planned } से तय है।
mismatch-outdated = { $game } की शीट पर { $old ->
        [name] पुराना नाम छपा है
        [rules] पुराने पैटर्न या इनाम छपे हैं
       *[both] पुराना नाम और पुराने पैटर्न या इनाम छपे हैं
    }। उसके टिकट फिर भी चलेंगे।
mismatch-no-sheet = { $game } की कोई शीट नहीं है।
mismatch-order = शीट का क्रम कार्यक्रम से अलग है।
mismatch-in-books = बुकलेट { $books } में { $fault }
loose-cards-in-play-too = बिना बुकलेट वाले टिकट भी खेल में हैं। डेस्क पर उनका दावा जाँचने के लिए नंबर से पहले card लिखें।
no-book-is-sold =
    कोई बुकलेट नहीं बिकी, इसलिए कोई यह खेल नहीं जीत सकती। काउंटर पर बिकी बुकलेट दर्ज करें।
    { -tip }बची हुई छोड़कर सब बेचने के लिए `sell books all except NUMBERS` लिखें।

winner-and-others = { $others ->
        [0] { $first }
       *[other] { $first } और { $others } अन्य
    }
card-not-in-batch = टिकट { $id } इस खेप ({ $batch }) में नहीं है।
has-no-preview = इसकी कोई झलक नहीं है।
step-start = { $name } शुरू करें
step-play-on = आगे खेलें: { $patterns }
step-next-game = अगला खेल…
step-finish = समाप्त करें…
name-has-shouted = { $name } ने { $what } का दावा किया है, और टिकट { $card } जीतता है। एक और नंबर निकला, तो देर हो जाएगी।
player-has-shouted = एक खिलाड़ी ने { $what } का दावा किया है, और टिकट { $card } जीतता है। एक और नंबर निकला, तो देर हो जाएगी।
unfinished-shout = फ़ोन से आए एक सही दावे का जवाब नहीं दिया गया है।
unfinished-stage = इसका एक और चरण बाकी है।
unfinished-claims = कोई दावा मंज़ूर नहीं हुआ, जबकि { $count ->
        [one] { $count } टिकट पूरा है।
       *[other] { $count } टिकट पूरे हैं।
    }
unfinished-prizes = { $patterns } अभी किसी ने नहीं जीता।
unfinished-game = इसे अभी किसी ने नहीं जीता।
unfinished-before-any-ball = इसमें कोई नंबर नहीं निकला, इसलिए यह कार्यक्रम में रहेगा और इसकी बारी फिर आएगी।

prize-line-unfit = { $line } में इनामों की गिनती { $found } है, और हर खेल में { $stages }। एक खेल के इनामों के बीच कॉमा और स्पेस दें।
prize-row-too-long = { $line } में तालिका के शीर्षकों से ज़्यादा खाने हैं।
prize-list-unfit = सूची में { $listed } खेलों के इनाम हैं, और आपने { $games } माँगे हैं।
games-out-of-range = एक आयोजन में 1 से { $most } खेल होते हैं।

named-file-too-large = { $name } { $mib } MiB की सीमा से बड़ी है।
workbook-has-no-visible-sheet = इस वर्कबुक में कोई दिखने वाली शीट नहीं है।
encoding-was-guessed = { $name } को { $encoding } मानकर पढ़ा गया। अक्षर ग़लत दिखें, तो इसे UTF-8 में सेव करें।
file-of-kind-is-not-text = यह { $kind } फ़ाइल लगती है, टेक्स्ट नहीं। इसे CSV या सादे टेक्स्ट में सेव करें।
binary-data-is-not-text = यह बाइनरी डेटा लगता है, टेक्स्ट नहीं। इसे CSV या सादे टेक्स्ट में सेव करें।
text-is-damaged-on-line = यह { $encoding } टेक्स्ट पंक्ति { $line } पर ख़राब है। इसे दोबारा UTF-8 में सेव करें।
export-was-written = { $file } में सेव किया: { $name }।

workbook-is-damaged = यह वर्कबुक ख़राब है ({ $why })। इसे दोबारा, या CSV में सेव करें।
workbook-rows-out-of-order = पंक्तियाँ क्रम में नहीं
workbook-cells-out-of-order = खाने क्रम में नहीं
workbook-too-large = इस वर्कबुक में { $mib } MiB की सीमा से ज़्यादा डेटा है।
several-sheets-to-import =
    शीट { $sheets } में से हर एक में खिलाड़ी या टिकट हैं। एक चुनें।
    { -tip }बताएँ कौन-सी, जैसे `sheet { $example }`।
workbook-has-no-such-sheet = इस वर्कबुक में { $name } शीट नहीं है। इसमें ये हैं: { $sheets }।
file-has-no-sheets = यह फ़ाइल वर्कबुक नहीं है, इसलिए इसमें शीट नहीं हैं।

file-is-no-picture = { $file } तस्वीर नहीं है, या ख़राब है। इसे JPEG या PNG में सेव करें।
file-is-heic = { $file } HEIC फ़ोटो है, जो यहाँ नहीं खुलती। इसे JPEG में सेव करें।
files-cannot-be-read = { $count } फ़ाइलें पढ़ी नहीं जा सकतीं।
files-are-heic = HEIC फ़ोटो, जिन्हें JPEG में सेव करना है: { $files }।
files-are-no-pictures = तस्वीरें नहीं हैं, या ख़राब हैं: { $files }।
files-are-no-sounds = ऑडियो नहीं हैं, या ख़राब हैं: { $files }।
file-is-no-sound = { $file } ऑडियो नहीं है। MP3, M4A, AAC, Ogg, FLAC, WAV या WebM फ़ाइल चुनें।
media-file-too-large = { $kind ->
        [picture] { $file } एक तस्वीर की { $mib } MiB की सीमा से बड़ी है।
       *[sound] { $file } एक ऑडियो की { $mib } MiB की सीमा से बड़ी है।
    }
deck-media-too-large = इससे एक सेट की तस्वीरों और ऑडियो की { $mib } MiB की सीमा पार होती है।
page-has-no-such-file = पेज के पास { $file } फ़ाइल नहीं है। इसे उस फ़ाइल के साथ चुनें या खींचकर छोड़ें जिसमें इसका नाम है।
page-has-files-of-one-name = पेज { $file } और इसी नाम की दूसरी फ़ाइल में फ़र्क़ नहीं कर पा रहा। एक का नाम बदलें, या सेट के एडिटर में उनका पूरा फ़ोल्डर जोड़ें।

saved-hall-is-not-a-deck =
    { $name } सेव किया हुआ हॉल है, सेट नहीं। इसे खोलने के लिए फ़ाइल से वापस लाएँ।
    { -tip }`restore` और फ़ाइल का नाम लिखें।
only-one-sheet-read = सिर्फ़ शीट { $sheet } पढ़ी गई।
saved-deck-is-newer = { $name } Bingo Hall के नए संस्करण से सेव हुई थी।
saved-deck-is-damaged = { $name } सेव किया हुआ सेट है, जो ख़राब या अधूरा है।
saved-deck-lacks-media = { $name } अधूरी या ख़राब है: इसमें { $items } की तस्वीर या ऑडियो नहीं है। इसकी नई कॉपी लें।
file-is-a-saved-deck =
    { $name } सेव किया हुआ सेट है। इसे “आपके सेट” में खोलें।
    { -tip }`define deck NAME from FILE` से यह पढ़ा जाएगा।
list-is-too-long = यह सूची एक सेट में { $most } आइटम की सीमा से लंबी है।
json-is-damaged = यह JSON लगता है, पर पंक्ति { $line } पढ़ी नहीं जा सकती। JSON में हर टेक्स्ट दोहरे उद्धरण चिह्नों में होता है, और बीच में कॉमा।
no-column-of-items =
    किसी कॉलम से पता नहीं चलता कि टिकटों पर क्या दिखे। वह कॉलम चुनें।
    { -tip }बताएँ कौन-सा, जैसे `column 2 text`।
stray-files-passed-over = छोड़ दीं, क्योंकि ये किसी आइटम की तस्वीर या ऑडियो नहीं हैं: { $files }।
blank-lines-passed-over = खाली पंक्तियाँ छोड़ दी गईं।
each-cell-is-an-item = हर खाने को एक आइटम माना गया।
column-by-example = कॉलम { $column } ({ $example })
column-by-number = कॉलम { $column }
bullets-left-out = सूची के अपने क्रमांक या बुलेट छोड़ दिए गए।
totals-taken-as-item = पंक्ति { $line } कुल जोड़ की पंक्ति लगती है, पर उसे आइटम माना गया।
lines-taken-whole = हर पंक्ति कॉमा समेत पूरी ली गई। आइटम को पहेली देनी हो, तो पहेली से पहले | लगाएँ।
line-has-more-cells = पंक्ति { $line } में, { $text } से आगे, दूसरी पंक्तियों से ज़्यादा खाने हैं। यह पिछले टेक्स्ट का हिस्सा हो, तो पूरा टेक्स्ट उद्धरण चिह्नों में रखें।
bad-time-on-line = पंक्ति { $line } में: { $why }
not-a-time-in-seconds = { $text } समय नहीं है। सेकंड लिखें, जैसे 75, या 1:15।

use-as-name = नाम
use-as-first-name = पहला नाम
use-as-last-name = सरनेम
use-as-count = टिकटों की गिनती
use-as-ids = टिकट नंबर
use-as-serial = सीरियल
use-as-status = स्थिति
use-as-email = ईमेल (सेव नहीं होता)
use-as-cells = टिकट पर छपे नंबर
use-as-text = टिकट पर दिखने वाला टेक्स्ट
use-as-clue = उसकी जगह बोली जाने वाली पहेली
use-as-second-line = दूसरी पंक्ति
use-as-picture = तस्वीर
use-as-sound = ऑडियो
use-as-start = ऑडियो की शुरुआत
use-as-length = बजने की अवधि
use-as-nothing = इस्तेमाल नहीं

answer-their-sum = उनका जोड़
answer-first-and-last-name = पहला नाम और सरनेम
answer-none-of-them = इनमें से कोई नहीं
answer-is-count = हाँ
answer-is-not-count = नहीं
answer-last-name = सरनेम
answer-something-else = कुछ और
words-for-answer = “{ $answer }” के लिए `{ $words }`
add-answer-to-command = { -tip }कमांड में { $answers } जोड़ें।
which-column-is = “{ $meaning }” किस कॉलम में है: { $columns }?
counts-or-ids-under = { $title } के नीचे की संख्याएँ टिकटों की गिनती भी हो सकती हैं, और टिकट नंबर भी।
does-column-give-count = क्या { $title } बताता है कि कितने टिकट देने हैं?

fault-at-line = पंक्ति { $line }: { $reason }
fault-at-column = पंक्ति { $line }, कॉलम { $column }: { $reason }
same-fault-elsewhere = यही गड़बड़ { $count } और जगह है।
same-fault-up-to-line = यही गड़बड़ पंक्ति { $line } तक { $count } और जगह है।
same-fault-on-lines = यही गड़बड़ { $count } और जगह है: पंक्ति { $lines }।
same-fault-on-lines-and-more = यही गड़बड़ { $count } और जगह है: पंक्ति { $lines }…
items-and-more = { $items } और { $count } अन्य

import-file-too-large = फ़ाइल { $mib } MiB की सीमा से बड़ी है।
import-passes-hall-limit = { $noun ->
        [player] इससे एक हॉल में { $most } खिलाड़ियों की सीमा पार होती है।
       *[card] इससे एक हॉल में { $most } टिकटों की सीमा पार होती है।
    }
nothing-to-import = इसमें कोई खिलाड़ी या टिकट नहीं है।
every-row-left-out = सभी पंक्तियाँ छोड़ दी गईं, इसलिए इसमें कोई खिलाड़ी या टिकट नहीं है।
import-is-of-another-game = ये { $game } वाले टिकट हैं, और इस हॉल में { $hall } वाला खेल चलता है।
change-deck-and-import =
    इनका सेट चुनें, और दोबारा इंपोर्ट करें।
    { -tip }`use deck` से सेट बदलता है।
change-game-and-import = { -tip }खेल बदलने के लिए `new hall { $balls }` लिखें और दोबारा इंपोर्ट करें। यह हॉल रखा रहेगा।
no-card-to-open = इसमें कोई टिकट नहीं है। पाँच-पाँच नंबरों की पाँच पंक्तियाँ लिखें, बीच में X या 0 के साथ।
several-cards-to-open =
    इसमें { $count } टिकट हैं, और एक ही खुल सकता है। कई लाने हों, तो इंपोर्ट करें।
    { -tip }`open` एक टिकट लेता है, और `import` कई।

not-a-number-of-game = { $text } { $game } वाले खेल का नंबर नहीं है। उसमें 1 से { $highest } तक होते हैं।
cell-is-blank = यह खाना खाली है। इसका नंबर लिखें, या कटा हो तो X।
row-has-wrong-length = { $game } वाले खेल में एक पंक्ति में { $needed } नंबर होते हैं, और इसमें { $found } हैं।
card-has-wrong-row-count = { $game } वाले खेल में टिकट पर { $needed } पंक्तियाँ होती हैं, और इस पर { $found } हैं।
grids-side-by-side-uneven = यहाँ { $grids } टिकट अगल-बगल हैं, और इस पंक्ति के { $found } नंबर उनमें बराबर नहीं बँटते।
column-has-wrong-length = कॉलम { $name } में { $found ->
        [one] { $found } खाना है
       *[other] { $found } खाने हैं
    }, और { $needed } चाहिए।
column-is-missing = कॉलम { $name } नहीं है।
line-has-wrong-length = यहाँ { $found } नंबर हैं। { $game } वाले खेल में टिकट की एक पंक्ति में { $row }, और कुल { $all } होते हैं।
ticket-rows-are-missing = पंक्तियाँ नहीं बनी हैं: ये टिकट के 15 नंबर हैं, पर हर पंक्ति में पाँच नहीं।
text-in-free-centre = बीच का खाना फ्री है, इसलिए उसमें { $text } नहीं आ सकता। वहाँ 0, X या कोई शब्द लिखें।
columns-must-spell-bingo = कॉलम B, I, N, G और O होने चाहिए, हर एक एक बार।
label-without-card = इस पंक्ति के बाद कोई टिकट नहीं है। टिकट का सीरियल और खिलाड़ी उसके नंबरों के ऊपर लिखें।
card-has-second-label = इस टिकट का सीरियल या खिलाड़ी पहले से है, और { $text } दूसरा हो जाएगा।
bracket-never-closed = यह { $sign } बंद नहीं किया गया।
text-does-not-belong = { $text } यहाँ नहीं आना चाहिए।
brackets-too-deep = ब्रैकेट के अंदर बहुत ज़्यादा ब्रैकेट हैं।
brackets-are-not-a-card = यह टिकट नहीं है। टिकट ऐसे लिखें: {"{"}'B': [7, 15, 11, 2, 10], 'I': …{"}"}।

heading-is-repeated = शीर्षक { $heading } पहले भी आ चुका है। दोनों में से एक हटाएँ या उसका नाम बदलें।
card-has-no-such-cell = { $game } वाले खेल के टिकट में खाना { $cell } नहीं होता।
heading-is-missing = { $cell } का कोई शीर्षक नहीं है।
cell-has-no-heading = { $text } का कोई शीर्षक नहीं है। यह पिछले खाने का हिस्सा हो, तो दोनों को एक साथ उद्धरण चिह्नों में रखें।
numbers-above-headings = ये नंबर शीर्षकों के ऊपर हैं। इन्हें अलग फ़ाइल से इंपोर्ट करें।
cell-is-unexplained = साफ़ नहीं है कि { $text } क्या है। यह नाम का हिस्सा हो, तो दोनों को एक साथ उद्धरण चिह्नों में रखें।
row-seems-to-hold-card = इस पंक्ति में किसी टिकट पर छपे नंबर लगते हैं।
no-column-of-names =
    किसी कॉलम में नाम नहीं लगते। नामों वाला कॉलम चुनें।
    { -tip }बताएँ कौन-सा, जैसे `column 2 name`।
file-has-no-such-column = इस फ़ाइल में कॉलम { $column } नहीं है। उसका नंबर दें, या उद्धरण चिह्नों में उसका शीर्षक।
line-has-no-headings = पंक्ति { $line } में शीर्षक नहीं हैं: वह खाली है, या किसी और पंक्ति के अंदर है।
grids-and-brackets-mixed = यहाँ ग्रिड और ब्रैकेट मिले-जुले हैं। इन्हें अलग-अलग फ़ाइलों से इंपोर्ट करें।
cell-holds-spreadsheet-error = खाने { $cell } में स्प्रेडशीट की गड़बड़ी { $error } है। उसका फ़ॉर्मूला सुधारें, या मान ख़ुद लिखें।
cell-turned-into-date = स्प्रेडशीट ने खाने { $cell } को तारीख़ बना दिया है, जैसा वह 1-5 जैसे टिकट नंबरों के साथ करती है। कॉलम का फ़ॉर्मैट टेक्स्ट करें, और दोबारा लिखें।
cell-is-not-a-count = { $text } टिकटों की गिनती नहीं है। पूरी संख्या लिखें, जैसे 3।
number-is-count-or-id = { $number } टिकटों की गिनती भी हो सकती है, और टिकट नंबर भी।
row-count-differs-from-ids = इस पंक्ति में { $asked } टिकट की माँग है, पर दिए गए टिकट नंबरों की गिनती { $given } है।
import-has-ticket-zero = तंबोला में टिकट 0 नहीं होता। टिकट नंबर 1 से शुरू होते हैं।
card-already-on-line = टिकट { $card } पंक्ति { $line } में पहले से है।
same-numbers-as-line = इस टिकट पर वही नंबर हैं जो पंक्ति { $line } वाले टिकट पर।

column-range-read-as = { $first } से { $last } में { $meaning }
columns-read-as = { $columns } में { $meaning }
read-all-columns = ऐसे पढ़ा गया: { $uses }।
read-some-columns = ऐसे पढ़ा गया: { $uses }। इस्तेमाल नहीं हुए: { $unused }।
numbers-under-read-as-ids = { $title } के नीचे की संख्याओं को टिकट नंबर माना गया, टिकटों की गिनती नहीं।
ticket-numbers-not-used = { $title } के नीचे के लंबे नंबर बुकिंग साइट के अपने लगते हैं, इसलिए उन्हें टिकट नंबर नहीं माना गया।
numbers-beside-names-read-as = नामों के आगे की संख्याओं को { $meaning } माना गया।
how-to-read-numbers-otherwise =
    अगर वे { $meaning } हैं, तो इसे वापस लें, और फ़ाइल दोबारा इंपोर्ट करते समय उनके कॉलम के लिए यही चुनें।
    { -tip }`undo` लिखें, और कमांड में `{ $words }` जोड़ें।
number-read-as-part-of-name = { $name } को नाम माना गया। टिकटों की गिनती से पहले कॉमा लगाएँ।
contacts-not-stored = ईमेल पते और फ़ोन नंबर सेव नहीं किए गए।
labels-read-as-serials = { $example } जैसे लेबल टिकटों के सीरियल माने गए।
rows-kept-by-status = वे पंक्तियाँ रखी गईं जिनकी स्थिति { $statuses } है।
text-past-headings-not-used = आख़िरी शीर्षक के दाईं ओर का टेक्स्ट इस्तेमाल नहीं हुआ।
no-column-gives-cards =
    किसी कॉलम में टिकट नहीं दिए गए हैं। टिकट बाँटने हों, तो फ़ाइल दोबारा इंपोर्ट करें और चुनें कि कितने देने हैं।
    { -tip }कमांड में `deal 1` जोड़ें, या हर पंक्ति एक टिकट हो तो `deal 1 per-row`।
read-as-earlier-file =
    इन्हीं शीर्षकों वाली पिछली फ़ाइल के लिए आपने जो चुना था, इसे वैसे ही पढ़ा गया।
    { -tip }उसे भुलाने के लिए `guess` जोड़ें।
lines-left-out-as-asked = आपके कहने पर छोड़ दी: पंक्ति { $lines }।

quoted-row = पंक्ति { $line } ({ $text })
rows-skipped-as-cancelled = रिफ़ंड, रद्द या न आने की वजह से छोड़ा: { $rows }।
rows-perhaps-unpaid = रखा गया, पर शायद पूरा भुगतान नहीं हुआ: { $rows }।
rows-skipped-as-refunds = रिफ़ंड मानकर छोड़ा: { $rows }। जिस ऑर्डर का यह रिफ़ंड है, उसकी अलग पंक्ति हो तो उसे भी छोड़ दें।
rows-perhaps-cancelled = रखा गया, पर एक खाने में लिखा है कि कुछ रद्द हुआ है या कोई नहीं आ रहा: { $rows }।
rows-added-up = उसी खिलाड़ी की पिछली पंक्ति में जोड़ा: { $rows }।
rows-taken-as-repeats = पिछली पंक्ति का दोहराव माना: { $rows }।
rows-skipped-as-repeats = दोहराव मानकर छोड़ा: { $rows }।
rows-of-namesakes = नाम के साथ नंबर लगाया, क्योंकि इसी नाम का खिलाड़ी दूसरे ईमेल या नंबर के साथ पहले से है: { $rows }।
rows-with-email-in-name = ईमेल पता सेव नहीं होता, इसलिए उसे नाम से हटा दिया: { $rows }।
rows-with-unusual-column = जैसा दिया था वैसा लिया, पर एक नंबर अपने आम कॉलम से दूर है: { $rows }।
rows-without-name = नाम न होने से छोड़ा: { $rows }।
rows-skipped-as-totals = कुल जोड़ मानकर छोड़ा: { $rows }।
rows-with-unused-keys = जो फ़ील्ड इस्तेमाल नहीं हुए: { $rows }।
rows-with-shared-serial = सीरियल नहीं माना, क्योंकि यह कई टिकटों के ऊपर लिखा है: { $rows }।
rows-skipped = छोड़ा: { $rows }।

row-is-cancelled = रद्द
row-is-a-refund = रिफ़ंड
row-may-be-cancelled = रद्द?
row-has-no-name = नाम नहीं
row-is-a-total = कुल जोड़
row-is-skipped = छोड़ी गई
row-may-be-unpaid = भुगतान बाकी?
row-is-added-up = जोड़ी गई
row-is-a-repeat = दोहराव
row-is-a-namesake = हमनाम

row-has-unusual-column = अलग कॉलम में

typed-too-many = टिकट पर सिर्फ़ { $count } नंबर होते हैं।
typed-no-such-number = { $game } वाले खेल में { $number } नहीं होता।
typed-out-of-order = पंक्ति { $row } में { $before } के बाद { $number } नहीं आ सकता: हर नंबर पिछले नंबर से आगे के कॉलम में होता है।

user-exists = { $name } नाम का खिलाड़ी पहले से है।
no-such-user = { $name } नाम का कोई खिलाड़ी नहीं है।{ $suggestion }
card-already-in-play = टिकट { $id } पहले से खेल में है ({ $held })।
card-has-same-numbers = टिकट { $id }, जो खेल में है, उस पर भी यही नंबर हैं।
card-is-not-in-play = टिकट { $id } खेल में नहीं है।{ $suggestion }
no-ticket-zero = तंबोला में टिकट 0 नहीं होता। टिकट 1 से 6 पहली पट्टी हैं।
passes-the-limit = इससे { $what ->
        [books] एक आयोजन में { $limit } बुकलेट
        [bundle] एक दाम में { $limit } टिकटों
        [cards] इस हॉल में { $limit } टिकटों
        [decks] आपके अपने { $limit } सेटों
        [games] एक कार्यक्रम में { $limit } खेलों
        [helpers] एक साथ { $limit } सहायकों
        [lines] एक आयोजन के हिसाब में { $limit } पंक्तियों
        [patterns] आपके अपने { $limit } पैटर्न
        [sponsors] { $limit } प्रायोजकों
        [stages] एक खेल में { $limit } चरणों
        [tickets] एक लकी ड्रॉ में { $limit } पर्चियों
        [users] { $limit } खिलाड़ियों
       *[other] { $limit } { $what }
    } की सीमा पार होती है।
ball-not-called-in-game = { $ball } इस खेल में नहीं निकला है।
ball-only-wild = { $ball } कभी नहीं निकला: वह पहले नंबर से जोकर बना था। इसे बदलने के लिए पहला नंबर वापस लें।
ball-already-called = { $ball } पहले ही निकल चुका है।
no-such-ball-in-variant = { $variant } वाले खेल में { $ball } नहीं होता।
no-such-stage =
    चरण { $wanted } नहीं है: इस खेल में चरणों की गिनती { $stages } है।
    { -tip }`pattern P then P` से और चरण बनते हैं।
wilds-too-late = जोकर पहले नंबर से तय होते हैं, इसलिए दूसरे नंबर के बाद नहीं बदल सकते।
jackpot-limit-range = जैकपॉट की सीमा 1 से { $calls } कॉल तक होती है।
coin-worth-nothing = सबसे छोटा सिक्का शून्य से बड़ा होना चाहिए।
no-claim-accepted-from = इस चरण में { $who } का कोई दावा मंज़ूर नहीं हुआ है।
pattern-name-taken = { $name } नाम का पैटर्न पहले से है। दूसरा नाम चुनें।
pattern-cannot-be-removed = पैटर्न { $name } नहीं हट सकता: { $why }।
no-such-planned-game = कार्यक्रम में { $name } नाम का खेल नहीं है।{ $suggestion }
planned-game-exists = कार्यक्रम में { $name } नाम का खेल पहले से है।
no-such-place-in-programme = कार्यक्रम में स्थान { $wanted } नहीं है: इसके खेल 1 से { $games } तक हैं।
game-out-of-turn = खेल { $game } अगला नहीं हो सकता।
stage-not-being-played = चरण { $stage } अभी नहीं चल रहा।
no-such-deck =
    { $name } नाम का कोई सेट नहीं है।{ $suggestion }
    { -tip }`decks` से सूची दिखती है।
deck-too-late =
    यह खेल शुरू हो चुका है, इसलिए इसका सेट नहीं बदल सकता। पहले दूसरा खेल शुरू करें।
    { -tip }`new game` लिखें।
deck-cannot-be-removed = सेट { $name } नहीं हट सकता: { $why }।
deck-handed-out = इससे { $name } के बँट चुके टिकट बदल जाएँगे: { $why }।
wilds-need-numbers = जोकर नंबर से तय होते हैं, इसलिए वे सिर्फ़ नंबरों वाले खेलों के लिए हैं।
list-has-too-few-faces = सबको अलग-अलग टिकट देने के लिए सूची बहुत छोटी है: इससे ज़्यादा से ज़्यादा { $most } बन सकते हैं। इसमें आइटम जोड़ें।
list-card-follows-from-id = आपके अपने सेट का टिकट उसके टिकट नंबर से बनता है, आइटम लिखकर नहीं दिया जा सकता।
book-has-no-sheet-for = बुकलेट { $book } में { $game } की शीट नहीं है।
card-is-in-book = टिकट { $id } बुकलेट { $book } में छपा है, और उसके बिकने पर खेल में आता है।
sheet-name-taken = बुकलेट में { $name } नाम की एक और शीट है। दूसरा नाम चुनें।
books-unsound = इन बुकलेट का ब्योरा आपस में मेल नहीं खाता।
no-such-takings-line =
    इस आयोजन के हिसाब में पंक्ति { $line } नहीं है।
    { -tip }`takings` से सूची दिखती है।
game-has-no-caller = यह खेल बिना कॉलर का है, इसलिए कोई कॉल नहीं होती। खिलाड़ी अपने टिकटों पर ख़ुद निशान लगाते हैं।
game-has-a-caller = इस खेल में कॉलर है, इसलिए टिकटों पर निशान कॉल से लगते हैं।
caller-too-late =
    यह खेल शुरू हो चुका है, इसलिए निशान लगाने का तरीका नहीं बदल सकता। पहले दूसरा खेल शुरू करें।
    { -tip }`new game` लिखें।
rule-needs-calls = { $rule ->
        [wild] जोकर नंबर पहली कॉल से तय होते हैं, और बिना कॉलर वाले खेल में कॉल नहीं होती।
        [jackpot] जैकपॉट तय कॉल के अंदर जीता जाता है, और बिना कॉलर वाले खेल में कॉल नहीं होती।
       *[stand-up] खड़े होकर खेले जाने वाले बिंगो में कॉलर चाहिए।
    }
card-has-shown-nothing = टिकट { $id } का कोई दावा नहीं है जिसे नामंज़ूर किया जाए।
stand-up-stands-alone = खड़े होकर खेला जाने वाला बिंगो किसी और इनाम के साथ-साथ नहीं चल सकता।
share-range = हिस्सा 1% से 100% तक होता है।
book-of-no-books = बुकलेट { $book } इस आयोजन की नहीं है: इसमें कोई बुकलेट नहीं है।
book-not-this-evenings = बुकलेट { $book } इस आयोजन की नहीं है: इसकी बुकलेट { $books } हैं।
sheet-already-sold = बुकलेट { $book } की एक शीट पहले ही बिक चुकी है।
sheet-already-sold-to = बुकलेट { $book } की एक शीट पहले ही { $name } को बिक चुकी है।
book-sold-otherwise = बुकलेट { $book } इस तरह नहीं बिकी थी। पूरी बुकलेट को बुकलेट की तरह, और अतिरिक्त शीट को शीट की तरह रिफ़ंड करें।
already-sold = { $goods ->
        [card] टिकट { $number } पहले ही बिक चुका है।
       *[book] बुकलेट { $number } पहले ही बिक चुकी है।
    }
already-sold-to = { $goods ->
        [card] टिकट { $number } पहले ही { $name } को बिक चुका है।
       *[book] बुकलेट { $number } पहले ही { $name } को बिक चुकी है।
    }
has-not-been-sold = { $goods ->
        [card] टिकट { $number } नहीं बिका है।
       *[book] बुकलेट { $number } नहीं बिकी है।
    }
user-has-bought =
    { $goods ->
        [card] { $name } ने टिकट ख़रीदे हैं ({ $numbers })। पहले उन्हें रिफ़ंड करें।
       *[book] { $name } ने बुकलेट ख़रीदी हैं ({ $numbers })। पहले उन्हें रिफ़ंड करें।
    }
    { -tip }`unsell { $goods }s { $numbers }` लिखें।
card-not-in-stock = टिकट { $id } आपके स्टॉक में नहीं है।
card-is-in-stock = टिकट { $id } पहले से आपके स्टॉक में है, और बिकने पर खेल में आता है।
with-no-holder = किसी के नाम नहीं
held-by-name = { $name } के पास
how-to-add-user = { -tip }इन्हें जोड़ने के लिए `add user { $name }` लिखें।

kept-as-built-in = यह Bingo Hall के साथ आता है
kept-for-cards-in-play = इसके टिकट खेल में हैं
kept-for-a-game = यह खेल या कोई तय खेल इसी से खेला जाता है
kept-for-books = इससे बुकलेट छपी हैं
kept-as-played-with = इससे खेला जा चुका है
kept-for-this-game = यह खेल इसी पर चल रहा है
kept-for-planned-game = तय खेल { $name } इसी पर है

flaw-not-a-hall = यह सेव किया हुआ हॉल नहीं है; वह "{ $magic } { $version }" से शुरू होता है
flaw-newer = इसे Bingo Hall के नए संस्करण ने फ़ॉर्मैट { $format } में सेव किया था, और यह संस्करण फ़ॉर्मैट { $version } पढ़ता है
flaw-unknown-entry = इसमें ऐसी एंट्री है जिसे Bingo Hall का नया संस्करण ही समझता है
flaw-damaged = यह पंक्ति ख़राब है, या इससे पहले की कोई पंक्ति ग़ायब है
flaw-cut = फ़ाइल यहाँ अधूरी छूट गई है
flaw-after-end = अंत के बाद भी टेक्स्ट है
flaw-impossible = ऐसा हो ही नहीं सकता था ({ $why })
impossible-undo = वापस लेने के लिए कुछ नहीं है
impossible-redo = फिर करने के लिए कुछ नहीं है
impossible-continuation = जारी रखने के लिए कोई क़दम नहीं है
impossible-game = एक खेल ग़ायब है
impossible-opening = हॉल पहले से खुला है
impossible-printing = किसी PDF में इतने टिकट नहीं आते
flaw-at-line = पंक्ति { $line }: { $flaw }
history-at-fault = सेव किए इतिहास में गड़बड़ है: { $flaw }।

start-75 = 75 नंबर
start-75-about = 5×5, अमेरिकी
start-90 = 90 नंबर
start-90-about = टिकट, ब्रिटिश नियम
start-80 = 80 नंबर
start-80-about = 4×4
start-30 = 30 नंबर
start-30-about = 3×3, फटाफट
start-tambola = तंबोला
start-tambola-about = सात इनाम एक साथ
start-loto = फ़्रेंच लोटो
start-loto-about = Quine से carton plein तक
start-tombola-about = Ambo से tombolino तक
start-tombola = इतालवी तोम्बोला

helper-badge = { $role ->
        [door] काउंटर
        [checker] चेकर
        [caller] रिमोट
       *[spare] बैकअप
    } { $number }
door-relies-on-it = यह अब नहीं बदल सकता, क्योंकि इसके बाद { $door } ने इसी के आधार पर कोई बिक्री या रिफ़ंड किया है।

exact-odds-for = { $cards } टिकट के लिए सटीक संभावना
simulated-odds-for = { $cards } टिकट के लिए संभावना, { $games ->
        [one] { $games } खेल
       *[other] { $games } खेलों
    } के सिमुलेशन से
mean-calls = औसत: { $mean } कॉल
median-calls = माध्यिका: { $median } कॉल
won-by-call = किस कॉल तक जीत: 10% खेलों में { $p10 }, 25% में { $p25 }, 75% में { $p75 }, 90% में { $p90 }, 99% में { $p99 }
chance-of-a-tie = बराबरी की संभावना: { $chance }
expected-winners = अनुमानित विजेता: { $winners }
game-takes-about = हर कॉल में { $pace } सेकंड लगें, तो खेल लगभग { $mean } चलता है। दस में से नौ खेल { $long } के अंदर ख़त्म हो जाते हैं।
programme-needs-about = { $games ->
        [one] { $games } खेल
       *[other] { $games } खेलों
    } के कार्यक्रम में नंबर बोलने का समय लगभग { $time } होगा, मध्यांतर और जाँच छोड़कर।
jackpot-falls-on = { $calls } कॉल की सीमा हो, तो जैकपॉट { $chance } आयोजनों में लगता है।
chance-with-cards-held = { $cards } में से { $held } टिकट के साथ, जीतने या हिस्सा पाने की संभावना { $chance } है। औसतन इनाम की रकम का { $share } मिलेगा।
prize-is-shared-in = { $chance } खेलों में इनाम बँटता है।
later-prize-goes = इनाम { $place } औसतन कॉल { $call } पर जाता है।
later-prize-may-go = { $chance } खेलों में इनाम { $place } जीता जाता है, औसतन कॉल { $call } पर। बाकी में बराबरी की वजह से उसके लिए कोई टिकट नहीं बचता।
later-prize-never-goes = इनाम { $place } के लिए टिकट बहुत कम हैं।
later-prizes-method = { $games ->
        [0] यह सटीक है।
       *[other] यह { $games } खेलों के सिमुलेशन से है।
    }
odds-of-pattern = पैटर्न: { $pattern }
evening-takes-about = { $books } बुकलेट और हर कॉल में { $pace } सेकंड के हिसाब से आयोजन लगभग { $total } चलेगा, मध्यांतर छोड़कर। इसमें { $calling } नंबर बोलने के हैं, और हर इनाम (कुल { $prizes }) के { $claim } सेकंड।

chances-are-simulated = खेल आगे बढ़ने के { $trials ->
        [one] { $trials } तरीके
       *[other] { $trials } तरीकों
    } के सिमुलेशन से। बराबरी उसमें शामिल हर खिलाड़ी की जीत गिनी गई है।
these-are-the-likeliest = इन { $count } का मौका सबसे ज़्यादा है।
chances-are-for-prize = ये मौके { $prize } के लिए हैं।

time-in-seconds = { $seconds } सेकंड
time-in-minutes = { $minutes } मिनट
time-in-hours = { $hours ->
        [one] { $hours } घंटा
       *[other] { $hours } घंटे
    } { $minutes } मिनट
chance-as-one-in = { $percent } (लगभग { $count } में 1)
chance-near-none = 0.1% से कम
chance-near-certain = 99.9% से ज़्यादा

simulated-calls = सबसे कम: { $min }
    सबसे ज़्यादा: { $max }
    औसत: { $average }
simulated-games-of-cards = सिमुलेशन: { $cards } टिकट के साथ { $games } खेल
interval-of-average = औसत का 95% भरोसे वाला दायरा: { $low } से { $high }
simulated-ties = बराबरी: { $share } खेलों में; हर खेल में { $winners } विजेता
won-with-lines = जीत किससे: आड़ी लाइन { $rows }, खड़ी लाइन { $columns }, तिरछी लाइन { $diagonals }। एक खेल में कई हो सकती हैं।
games-by-winning-call = जीत वाली कॉल के हिसाब से खेल:
simulated-pattern-and-seed = पैटर्न: { $pattern }
    सीड: { $seed }
cancelled-before-any-game = कोई खेल पूरा होने से पहले ही रद्द कर दिया गया।
cancelled-after-games = { $games } में से { $played } खेल के बाद रद्द कर दिया गया।

simulated-cards-out-of-range = एक खेल में 1 से { $most } टिकट होते हैं, { $count } नहीं।
simulated-games-out-of-range = एक सिमुलेशन में 1 से { $most } खेल होते हैं, { $count } नहीं।
ways-are-not-a-pattern = जीतने के ये तरीके { $game } वाले खेल का पैटर्न नहीं हैं।
held-cards-out-of-range = खेल के टिकटों में से आपके पास 1 से { $cards } हो सकते हैं, { $held } नहीं।
jackpot-nights-out-of-range = जैकपॉट 1 या ज़्यादा आयोजनों में एक बार लग सकता है, { $nights } में एक बार नहीं।
forecast-has-no-cards = खेल में कोई टिकट नहीं है।
forecast-has-too-many-cards = एक खेल में ज़्यादा से ज़्यादा { $most } टिकट होते हैं।
pattern-has-too-many-ways = इस पैटर्न में जीतने के इतने तरीके हैं कि मौके ज़्यादा से ज़्यादा { $most } टिकटों के लिए गिने जाते हैं।
forecast-has-too-many-holders = खिलाड़ियों के नंबर { $most } तक होते हैं।
cards-are-not-of-game = इनमें से कुछ { $game } वाले टिकट नहीं हैं।

pages-sent-to-browser = छपने के लिए ब्राउज़र को { $pages ->
        [one] { $pages } पेज भेजा।
       *[other] { $pages } पेज भेजे।
    }
pages-written-to-file = { $file } बनी: { $pages } पेज।
pages-hold-books = इनमें हैं: { $books }।

words-too-long-for-qr-codes = इन टिकटों पर क्यूआर कोड नहीं हैं, क्योंकि इनके शब्दों से कोड इतने बारीक हो जाते कि स्कैन न हों। एक पेज पर कम टिकट रखें, तो बड़े कोड की जगह बनेगी।
pictures-not-printed = { $count ->
        [one] { $count } तस्वीर नहीं मिली या पढ़ी नहीं जा सकी। उसकी
       *[other] { $count } तस्वीरें नहीं मिलीं या पढ़ी नहीं जा सकीं। उनकी
    } जगह सिर्फ़ टेक्स्ट छपा है।
how-to-gather-books = एक ही तरफ़ छापें। हर खेल के { $pages } पेज लगातार हैं, उसके अपने रंग के काग़ज़ के लिए। { $piles ->
        [1] फिर नंबर देखकर हर बुकलेट इकट्ठी करें।
       *[other] फिर पूरी गड्डी को { $piles } ढेरियों में काटें, और नंबर देखकर हर बुकलेट इकट्ठी करें।
    }
how-to-staple-books = एक ही तरफ़ छापें और पेज क्रम में रखें। { $piles ->
        [1] फिर हर { $sheets } शीट को स्टेपल करें: यही एक पूरी बुकलेट है।
       *[other] फिर पूरी गड्डी को { $piles } ढेरियों में काटें, और हर { $sheets } शीट को स्टेपल करें: यही एक पूरी बुकलेट है।
    }

print-has-no-cards = छापने के लिए कोई टिकट नहीं है।
pdf-has-too-many-cards = एक PDF में ज़्यादा से ज़्यादा { $most } टिकट आते हैं, और इसमें { $count } होंगे। थोड़े-थोड़े करके छापें।
wrong-cards-per-page = एक पेज पर 1, 2, 4 या 6 टिकट आते हैं, { $count } नहीं।
print-has-ticket-zero = तंबोला में टिकट 0 नहीं होता। टिकट नंबर 1 से शुरू होते हैं।
card-has-two-holders = टिकट { $card } दो लोगों के नाम है।
imported-card-not-valid = बाहर से लिया टिकट { $card } सही नहीं है। { $why }
title-breaks-name-rules = शीर्षक पर नामों वाले नियम लगते हैं। { $why }
print-has-no-games = कार्यक्रम में छापने के लिए कोई खेल नहीं है।
programme-too-large-to-print = कार्यक्रम में ज़्यादा से ज़्यादा { $games } खेल होते हैं, हर एक में 1 से { $stages } चरण।
pattern-does-not-fit-cards = पैटर्न { $pattern } { $game } वाले टिकटों पर नहीं बैठता।
printed-text-not-one-line = { $text } एक पंक्ति में, ज़्यादा से ज़्यादा { $most } अक्षरों का होना चाहिए।
font-cannot-show-text = यहाँ का कोई फ़ॉन्ट PDF में { $text } नहीं दिखा सकता। इसे वेब पेज से छापें, जहाँ ज़्यादा फ़ॉन्ट हैं, या यह टेक्स्ट हटा दें।
pdf-not-written = PDF नहीं बन सकी: { $why }।

sheet-callers-sheet = कॉलर की शीट
sheet-callers-list = कॉलर की सूची
sheet-numbers-called = निकले नंबर
sheet-order-of-calls = कॉल का क्रम
sheet-winners = विजेता
sheet-name = नाम
sheet-card = टिकट
sheet-on-call = किस कॉल पर
sheet-pattern = पैटर्न
sheet-prize = इनाम
sheet-date = तारीख़
sheet-game = खेल
sheet-counted-by = किसने गिना
sheet-checked-by = किसने जाँचा

remedy-for-refusal = { -tip }{ $purpose } के लिए `{ $line }` लिखें।

name-is-empty = नाम खाली नहीं हो सकता।
name-has-too-many-characters = नाम में ज़्यादा से ज़्यादा { $most } अक्षर होते हैं, और इसमें { $length } हैं।
name-holds-control-character = नाम में कंट्रोल कैरेक्टर { $code } नहीं आ सकता।

not-a-card-id = { $text } { $what ->
        [book] बुकलेट
        [sheet] शीट
        [ticket] पर्ची
       *[card] टिकट
    } का नंबर नहीं है। वह पूरी संख्या होती है, जैसे 1001।
card-id-too-large = { $text } बहुत बड़ा है: सबसे बड़ा नंबर { $highest } है।
id-range-runs-backwards = { $text } उलटा है। छोटा नंबर पहले लिखें।
id-commas-are-ambiguous = { $text } साफ़ नहीं है। एक नंबर हो तो कॉमा हटाएँ, और कई हों तो हर कॉमा के बाद स्पेस दें।
card-id-listed-twice = { $what ->
        [book] बुकलेट
        [sheet] शीट
        [ticket] पर्ची
       *[card] टिकट
    } { $card } सूची में दो बार है।
one-by-id = { $noun ->
        [book] बुकलेट { $id }
       *[card] टिकट { $id }
    }
several-by-id = { $noun ->
        [book] { $count } बुकलेट ({ $ids })
       *[card] { $count } टिकट ({ $ids })
    }
ids-and-more = { $ids } और { $count } अन्य

fault-in-cell = कॉलम { $column }, पंक्ति { $row }: { $fault }
card-has-wrong-cell-count = { $game } वाले खेल में टिकट पर { $cells } खाने होते हैं, और इस पर { $found } हैं।
number-in-wrong-column = { $number } इस कॉलम का नहीं है। इसमें { $low } से { $high } तक आते हैं।
number-on-card-twice = { $number } टिकट पर दो बार है।
number-in-free-centre = बीच का खाना फ्री है, इसलिए उसमें { $number } नहीं आ सकता। वहाँ 0, X या कोई शब्द लिखें।
cell-needs-a-number = इस खाने में नंबर चाहिए।
ticket-row-has-wrong-count = पंक्ति { $row } में { $found } नंबर हैं, और तंबोला की एक पंक्ति में { $needed } होते हैं।
not-a-90-ball-number = { $number } तंबोला का नंबर नहीं है। उसमें 1 से 90 तक होते हैं।

card-side-out-of-range = टिकट के हर किनारे पर 3, 4 या 5 खाने होते हैं।
no-centre-to-free = 4×4 टिकट में बीच का खाना नहीं होता जिसे फ्री किया जाए। आकार 3 या 5 चुनें, या `free` हटा दें।
too-few-items-for-card = { $size }×{ $size } टिकट के लिए कम से कम { $needed } आइटम चाहिए, और इस सूची में { $found } हैं। { $size ->
        [3] { $lacking } और जोड़ें।
       *[other] { $lacking } और जोड़ें, या छोटा आकार चुनें।
    }
too-many-items-in-deck = इससे एक सेट में { $most } आइटम की सीमा पार होती है।
not-a-ball = { $text } खेल का नंबर नहीं है। { $letters ->
        [yes] 51 या G51 जैसा नंबर लिखें।
       *[no] 21 जैसा नंबर लिखें।
    }
ball-out-of-range = { $text } कोई नंबर नहीं है: { $game } वाले खेल में 1 से { $highest } तक होते हैं।
ball-in-another-column = { $letter }{ $number } नहीं होता: { $number } कॉलम { $column } में है।
balls-have-no-letters = { $text } में अक्षर है, और { $game } वाले खेल के नंबरों में अक्षर नहीं होते।
item-not-in-deck = { $text } सेट { $deck } में नहीं है।
how-to-name-an-item = आइटम का टेक्स्ट लिखें (कई शब्द हों तो उद्धरण चिह्नों में), या #1 से #{ $last } तक उसका स्थान।

deck-name-is-built-in = { $name } Bingo Hall के अपने एक सेट का नाम है। दूसरा नाम चुनें।
wrong-number-of-headings = { $columns } कॉलम वाले टिकट पर या तो { $columns } शीर्षक होते हैं या कोई नहीं, और ये { $found } हैं।
deck-part-is-empty = { $part } खाली है।
deck-part-too-long = { $part } में { $length } अक्षर हैं, जो { $most } की सीमा से ज़्यादा हैं।
deck-part-holds-control-character = { $part } में कंट्रोल कैरेक्टर { $code } है।
item-in-list-twice = { $text } सूची में दो बार है, आइटम { $first } और { $second } पर। एक हटा दें।
sound-clip-out-of-range = आइटम { $item } का ऑडियो कम से कम एक सेकंड बजना चाहिए, और { $seconds } सेकंड की सीमा के अंदर ख़त्म होना चाहिए।

sound-starts-past-its-end = आइटम { $item } का ऑडियो सिर्फ़ { $length } लंबा है, इसलिए कुछ सुनाई नहीं देगा। इसे और पहले से शुरू करें।
deck-part-heading = शीर्षक { $place }
deck-part-item = आइटम { $place }
deck-part-subtitle = आइटम { $place } की दूसरी पंक्ति
item-link-is-not-https = आइटम { $item } का लिंक https:// से शुरू होने वाला पता नहीं है।
deck-part-clue = आइटम { $place } की पहेली
list-lost-items-with-media = सूची में अब { $items } नहीं हैं, इसलिए उनकी तस्वीरें या ऑडियो भी छोड़ दिए गए।

revision-changes-grid = टिकट का आकार या बीच का खाना बदल गया है
revision-changes-count = सूची { $old } से { $new } आइटम की हो गई है
revision-moves-item = सूची में { $item } की जगह बदल गई है
revision-replaces-item = { $old } की जगह अब { $new } है

pattern-is-unknown = { $name } नाम का कोई पैटर्न नहीं है।
patterns-lists-them-all = { -tip }`patterns` से सबकी सूची दिखती है।
pattern-of-another-game =
    { $name } { $theirs } वाले खेल का है, और यह { $ours } वाला है।
    { -tip }`patterns` से यहाँ चलने वाले पैटर्न दिखते हैं।
how-to-write-a-grid = { $game } वाले खेल के ग्रिड में { $columns } खानों की { $rows } पंक्तियाँ होती हैं। पंक्तियों के बीच /, काटे जाने वाले खाने के लिए # और बाकी के लिए . लिखें।
pattern-is-empty = पैटर्न खाली है। कम से कम एक ऐसा खाना चुनें जो फ्री न हो।
ticket-patterns-are-rows =
    तंबोला के टिकट पर कुछ नहीं घूमता, और सिर्फ़ पूरी लाइनें ही खिसक सकती हैं या दो बार माँगी जा सकती हैं।
    { -tip }उसके कुछ नंबरों के लिए पाँच-पाँच की तीन पंक्तियाँ दें, जैसे `#...#/..#../#...#`।
ticket-has-so-many-numbers = टिकट के 1 से { $most } तक नंबर माँगें।
shape-does-not-fit-twice = यह आकार दो बार नहीं समाता। इसे घूमने या खिसकने दें, या छोटा करें।
line-along-row = आड़ी लाइन { $row }
line-down-column = खड़ी लाइन { $column }
line-from-top-left = ऊपर बाएँ से तिरछी लाइन
line-from-top-right = ऊपर दाएँ से तिरछी लाइन

not-a-link-to-cards = यह टिकटों का लिंक नहीं है।
link-was-cut-short = यह लिंक अधूरा है। पूरा लिंक कॉपी करें, या होस्ट से दोबारा माँगें।
link-is-damaged = यह लिंक ख़राब है। होस्ट से दोबारा माँगें।
link-is-from-newer-release = यह लिंक Bingo Hall के नए संस्करण का है। इंटरनेट चालू करके पेज दोबारा खोलें, और फिर कोशिश करें।
deck-link-cannot-hold-media = लिंक में आपकी अपनी तस्वीरें या ऑडियो नहीं आ सकते। सेट को फ़ाइल में सेव करके भेजें।
number-game-needs-no-link = नंबरों वाले खेल हर Bingo Hall में होते हैं, इसलिए उन्हें लिंक नहीं चाहिए।
deck-link-too-long = यह सेट लिंक के लिए बहुत लंबा है। इसे फ़ाइल में सेव करके भेजें।
link-needs-a-card = लिंक में कम से कम एक टिकट चाहिए।
link-has-too-many-cards = एक लिंक में ज़्यादा से ज़्यादा { $most } टिकट आते हैं, और इसमें { $count } हैं।
link-too-long-for-its-words = इन टिकटों के शब्दों के लिए { $length } अक्षरों का लिंक चाहिए, जो { $most } की सीमा से ज़्यादा है। एक बार में कम टिकटों का लिंक बनाएँ, या इन्हें छापें।
list-too-long-for-a-link = यह सूची सबके लिए एक लिंक बनाने के लिए बहुत लंबी है: { $length } अक्षर चाहिए, और सीमा { $most } है। इसकी जगह लाइव रूम खोलें, या छोटी सूची लें।
link-has-bad-card = टिकट { $card } सूची में दो बार है, या इस खेल का टिकट नहीं है।
link-too-long-for-qr-code = यह लिंक क्यूआर कोड के लिए बहुत लंबा है। लिंक ही भेज दें।
not-a-web-address = { $text } वेब पता नहीं है। https://example.org/bingo/ जैसा पता लिखें।
address-holds-a-login = इस पते में यूज़र नेम या पासवर्ड है, जो हर लिंक से ज़ाहिर हो जाएगा।
address-is-too-long = पते में ज़्यादा से ज़्यादा { $most } अक्षर होते हैं, ताकि उसके क्यूआर कोड स्कैन हो सकें।
not-a-relay-address = यह सर्वर का पता नहीं है। ब्रोकर का WebSocket पता लिखें, जैसे wss://example.org/mqtt या लॉगिन के साथ wss://user:password@example.org/mqtt जैसा।
relay-address-too-long = सर्वर के पते में ज़्यादा से ज़्यादा { $most } अक्षर होते हैं, ताकि उसका क्यूआर कोड स्कैन हो सके।
relay-must-be-secure = ब्राउज़र https पेज को उसी सर्वर से जुड़ने देता है जिसका पता wss:// से शुरू हो।

not-a-day = { $text } तारीख़ नहीं है। साल, महीना और दिन लिखें, जैसे 2027-01-09।
game-of-list = { $centre ->
        [free] { $items } आइटम ({ $size }×{ $size }, बीच का खाना फ्री)
       *[full] { $items } आइटम ({ $size }×{ $size })
    }

list-and = { $first } और { $last }
list-or = { $first } या { $last }
list-then = { $first }, फिर { $last }
list-more = { $count } अन्य
cited = “{ $text }”
did-you-mean = क्या आपका मतलब { $choices } था?
figure = { $number }
percentage = { $number }%

### Help, in Markdown

page-guide-where-to-start = कहाँ से शुरू करें
    .text =
        __शुरुआत__ पर वे काम हैं जिनके लिए लोग यहाँ आते हैं। एक दबाएँ, उसके सवालों के जवाब दें, और पीले बटन से आगे बढ़ते जाएँ।

        | आपको क्या करना है | दबाएँ |
        |---|---|
        | हॉल, वृद्धाश्रम या वीडियो कॉल में नंबर बोलना | [नंबर बोलें](#call-numbers)। जल्दी हो, तो बस __नंबर निकालें__ दबाएँ। |
        | काग़ज़ी टिकट बाँटना | [टिकट छापें](#print-cards) |
        | सबको अपने-अपने फ़ोन पर खेलने देना | [फ़ोन पर खेलें](live.md) |
        | बुकलेट या अपने टिकट बेचना, और पैसे गिनना | [खेल से चंदा जुटाएँ](fundraiser.md) |
        | शब्दों, तस्वीरों या गानों से खेलना | [अपने टिकट बनाएँ](#make-your-own-cards) |
        | किसी और के खेल में खेलना | __खेल में जुड़ें__, और उनका दिया कोड लिखें |
        | अकेले एक खेल खेलना | [अकेले खेलें](#play-by-myself) |
        | जानना कि खेल कितनी देर चलेगा | [संभावना देखें](#see-the-odds) |

        आप कई काम कर सकते हैं: टिकट आज छापें, और नंबर शुक्रवार को बोलें। सब कुछ इसी ब्राउज़र में रखा रहता है।

page-guide-call-numbers = नंबर बोलें
    .text =
        1. __शुरुआत__ पर __नंबर बोलें__ दबाएँ।
        2. चुनें कि खेल कौन-सा है, नंबर कौन निकालेगा, और खिलाड़ी उन्हें कहाँ देखेंगे। __कॉल शुरू करें__ दबाएँ।
        3. हर नंबर के लिए __नंबर निकालें__ दबाएँ। स्पेस बार और प्रेज़ेंटेशन का क्लिकर भी यही करते हैं।
        4. कोई आवाज़ दे, तो [उनका टिकट जाँचें](#a-shout-of-bingo)।
        5. फिर खेलने के लिए __नया खेल__ दबाएँ।

        | काम | ऐसे करें |
        |---|---|
        | पिछला नंबर वापस लेना | __वापस लें__ दबाएँ। वही नंबर [दोबारा आता है](rules.md#the-draw), ताकि कोई मनचाहा नंबर न चुन सके। |
        | पहले का कोई नंबर सुधारना | बोर्ड पर उसे दबाएँ। बाकी कॉल का क्रम वही रहता है। |
        | नंबर अपने आप निकलवाना | __ऑटो-कॉल__ दबाएँ। जीत, दावा या सवाल आने पर यह रुक जाती है। |
        | नंबर बुलवाना | __आवाज़__ दबाएँ। भाषा, रफ़्तार, जुमले और घंटी __सेटिंग__ में हैं। |
        | [दूसरी भाषा](languages.md) चुनना | अपनी भाषा के लिए ग्लोब दबाएँ। खिलाड़ियों की भाषा __सेटिंग__ में है। |

        जीत के सबसे क़रीब वाले टिकट बोर्ड के नीचे दिखते हैं, और उनके बाकी नंबरों पर टूटी लकीर का घेरा होता है। इनाम रखा हो,
        तो घेरे तभी दिखते हैं जब आप __दिखाएँ किससे जीत होगी__ दबाएँ, ताकि कोई न कह सके कि नंबर आपने चुना।

page-guide-your-own-cage = आपकी अपनी थैली
    .text =
        1. __शुरुआत__ पर __नंबर बोलें__ दबाएँ, और __मेरे पास अपनी थैली है__ चुनें। यह __सेटिंग__ में भी है।
        2. अपनी थैली से गोटी निकालें, और उसका नंबर पैड पर दबाएँ।
        3. __कॉल करें__ दबाएँ।

        थैली से खेलते समय __नंबर निकालें__ बटन नहीं होता, ताकि भूल से ऐसा नंबर कॉल न हो जो निकला ही नहीं। __कंप्यूटर को निकालने दें__ से वह लौट आता है।

page-guide-one-tablet-and-a-television = एक टैबलेट और टीवी
    .text =
        वृद्धाश्रम के लिए, या जहाँ भी कॉलर घूमते हुए नंबर बोले।

        1. अपना टैबलेट टीवी पर मिरर करें।
        2. __बड़ी स्क्रीन__ दबाएँ, और __इसी स्क्रीन पर__ चुनें।
        3. नंबर निकालने के लिए कहीं भी छुएँ। स्पेस बार और क्लिकर भी चलते हैं।

        ज़रूरत न होने पर नीचे के बटन धुँधले हो जाते हैं। उन्हें वापस लाने के लिए वहीं नीचे छुएँ: इससे नंबर नहीं निकलता।

        | बटन | क्या करता है |
        |---|---|
        | __ऑटो-कॉल__, __रोकें__ | एक ही रफ़्तार से नंबर निकालता है, या रुकता है |
        | __फिर बोलें__ | पिछला नंबर बोलता है |
        | __वापस लें__ | भूल से निकला नंबर वापस लेता है |
        | __टिकट जाँचें__ | टिकट नंबर पूछता है, और बताता है कि वह जीता या नहीं |
        | __बोर्ड__, __बड़ा नंबर__ | अब तक के सभी नंबर, या फिर से अभी वाला नंबर दिखाता है |
        | __बाहर जाएँ__ | इनाम और सेटिंग के लिए कॉल स्क्रीन पर ले जाता है |

        अगले हफ़्ते यही पेज खोलें। वहाँ रहने वाले [अपने टिकट रख सकते हैं](#print-cards)।

page-guide-a-projector-or-a-video-call = प्रोजेक्टर या वीडियो कॉल
    .text =
        1. __बड़ी स्क्रीन__ दबाएँ, और __दूसरी विंडो में__ चुनें।
        2. उस विंडो को खींचकर प्रोजेक्टर पर ले जाएँ, और पूरी स्क्रीन के लिए उस पर क्लिक करें। वीडियो कॉल में वही विंडो शेयर करें।
        3. अपनी विंडो में हमेशा की तरह नंबर निकालें।

        इनाम मिलते ही वहाँ हर विजेता को बधाई दिखती है, और अगले पाँच नंबरों तक उनका नाम रहता है। टिकट जाँचते समय __बड़ी स्क्रीन पर दिखाएँ__ से
        सब उसे देख सकते हैं। कमज़ोर नज़र वालों के लिए विंडो पर माउस ले जाएँ और __बड़ा नंबर__ दबाएँ।

page-guide-print-cards = टिकट छापें
    .text =
        1. __शुरुआत__ पर __टिकट छापें__ दबाएँ।
        2. खेल या हमारा कोई सेट चुनें, और लिखें कि कितने टिकट चाहिए। डिज़ाइन चुनें: __क्लासिक__, __मज़ेदार__, __शानदार__ या __बड़े अक्षर__।
        3. __PDF डाउनलोड करें__ दबाकर वह फ़ाइल छापें, या __अभी छापें__ दबाएँ।
        4. __कॉल शुरू करें__ दबाएँ। टिकट तुरंत जीत सकते हैं।

        टिकट नंबर 1 से शुरू होते हैं, और टिकट 7 पर हमेशा वही नंबर होते हैं, चाहे लेआउट या कंप्यूटर कोई भी हो। इसलिए लोग हर हफ़्ते
        वही टिकट रख सकते हैं, और खोया टिकट दोबारा छप सकता है। __और छापें, सब अलग__ पिछले नंबर से आगे छापता है।

        __टिकट बेचने हों,__ तो __ये बेचने के लिए हैं__ पर टिक करें। तब उन्हें लंबे नंबर मिलते हैं, जो किसी और दिन के टिकट पर नहीं हो सकते, और
        वे अभी जीत नहीं सकते। बाद में __सिर्फ़ बिके हुए__ दबाएँ, और लिखें कि कौन-से बिके। हर खेल की शीट वाली बुकलेट के लिए [चंदा जुटाना](fundraiser.md) देखें।

        __रंग, बीच का खाना, शीर्षक वग़ैरह__ में विद्यार्थी के नाम की जगह, बीच के फ्री खाने के लिए आपका शब्द या तस्वीर, और क्यूआर कोड का विकल्प है।
        झलक PDF के अपने लेआउट और फ़ॉन्ट से बनती है। [ज़्यादातर लिपियाँ](languages.md#fonts-on-paper) छपती हैं, और इमोजी भी।

page-guide-a-shout-of-bingo = जब कोई आवाज़ दे
    .text =
        1. टिकट नंबर पूछें। उसे, या खिलाड़ी का नाम, __दावा जाँचें__ में लिखें और __जाँचें__ दबाएँ।
        2. स्क्रीन का टिकट उनके टिकट से मिलाएँ। ग़लत सुना नंबर अक्सर किसी और असली टिकट का होता है।
        3. दावा सही हो, तो __दावा मंज़ूर करें__ दबाएँ।

        | क्या हुआ | ऐसे करें |
        |---|---|
        | आशा और बशीर ने साथ आवाज़ दी | आशा का टिकट जाँचकर मंज़ूर करें, फिर बशीर का। इनाम दोनों में बँटेगा। |
        | टिकट दुकान का है | __बाज़ार का टिकट जाँचें__ दबाएँ, और जैसे-जैसे नंबर पढ़े जाएँ, लिखते जाएँ। |
        | आपने ग़लत टिकट मंज़ूर कर दिया | __वापस लें__ दबाएँ। बाद में पता चले, तो उसे फिर जाँचें और __दावे की मंज़ूरी हटाएँ__ दबाएँ। |
        | किसी ने एक नंबर देर से आवाज़ दी | दावा मान्य है, बशर्ते आपने __सेटिंग__ में __दावे में आख़िरी नंबर होना ज़रूरी है__ पर टिक न किया हो। |
        | कोई जीत गया, पर उन्हें पता नहीं चला | कॉल स्क्रीन पर बोर्ड के नीचे यह दिख जाता है। |

        टिकट काग़ज़ या फ़ोन पर आ जाएँ, तो इनाम सिर्फ़ आवाज़ देने वाले को मिलता है। __सेटिंग__ में __जीत का पता कैसे चले?__ से इसे बदल सकते हैं।
        पूरा ब्योरा [आपके नियम](rules.md) में है।

page-guide-patterns-and-prizes = पैटर्न और इनाम
    .text =
        कॉल स्क्रीन पर __पैटर्न__ से चुनें कि जीत किस पर है: लाइन, कोने, आपका अपना आकार, और क़रीब सौ दूसरे।

        __चरण और इनाम__ से खेल के इनाम तय होते हैं। पहले लाइन और फिर फ़ुल हाउस के लिए __चरण जोड़ें__ दबाएँ। लाइन जीती जाने पर
        पीला बटन उन्हीं नंबरों से खेल आगे बढ़ाता है। तंबोला की तरह किसी भी क्रम में जीते जाने वाले इनामों के लिए __इसे साथ-साथ खेलें__ पर टिक करें।

        | क्या चाहिए | ऐसे करें |
        |---|---|
        | ज़्यादा विजेता | __चरण और इनाम__ में __कितने विजेता__ चुनें, और हर एक का इनाम रखें। |
        | इनाम ज़्यादा लोगों को मिलें | __सेटिंग__ में __एक खेल में एक खिलाड़ी को एक से ज़्यादा इनाम नहीं__ पर टिक करें। |
        | खड़े होकर बिंगो | __आख़िर तक खड़े__ पैटर्न चुनें। सब खड़े होते हैं, और अपना पहला नंबर आते ही बैठ जाते हैं। बड़ी स्क्रीन गिनती है कि कितने बचे। |
        | सबसे ज़्यादा जीतने वालों की सूची | __आयोजन__ में __मध्यांतर और लकी ड्रॉ__ से उसे बड़ी स्क्रीन पर दिखाएँ। |

        पूरे आयोजन की तैयारी के लिए [खेल तय करें](fundraiser.md#plan-the-games)।

page-guide-players-and-their-cards = खिलाड़ी और उनके टिकट
    .text =
        खेलने के लिए नाम ज़रूरी नहीं हैं। नाम हों, तो स्क्रीन बताती है कि कौन जीता।

        1. __खिलाड़ी और टिकट__ पर जाएँ।
        2. नाम लिखें, और __खिलाड़ी जोड़ें__ दबाएँ। उन्हें एक टिकट मिलेगा, जिसके नंबर कॉल स्क्रीन ख़ुद काटेगी।
        3. अपना छापा टिकट किसी को देना हो, तो उस टिकट के नीचे ✎ दबाएँ और उनका नाम लिखें।

        जो टिकट जीत सकता है, वह *खेल में* है। ✕ से टिकट या खिलाड़ी हटता है।

page-guide-import-a-list = सूची इंपोर्ट करें
    .text =
        1. __खिलाड़ी और टिकट__ में __इंपोर्ट__ पर जाएँ।
        2. अपनी बुकिंग साइट या स्प्रेडशीट की फ़ाइल चुनें, या उसकी पंक्तियाँ पेस्ट करें।
        3. तालिका देखें। हर कॉलम के ऊपर लिखा है कि हमने उसे क्या समझा। आप इसे बदल सकते हैं।
        4. __इंपोर्ट करें__ दबाएँ।

        और बुकिंग होने पर नई सूची इसी तरह इंपोर्ट करें: सिर्फ़ नया हिस्सा आएगा। आप [अपने टिकट](import.md) भी
        उन पर छपे नंबरों से इंपोर्ट कर सकते हैं।

page-guide-make-your-own-cards = अपने टिकट बनाएँ
    .text =
        1. __शुरुआत__ पर __अपने टिकट बनाएँ__ दबाएँ।
        2. अपने शब्द लिखें या पेस्ट करें, हर पंक्ति में एक। या सूची, प्लेलिस्ट, तस्वीरें या गाने जोड़ें, या हमारा कोई सेट दबाएँ।
        3. __सेव करें__ दबाएँ। आप [टिकट छापें](#print-cards) पर पहुँच जाएँगे।

        आपकी सूची को *सेट* कहते हैं। पहेलियों, गानों और फ़ाइलों के बारे में [आपके अपने सेट](decks.md) में और पढ़ें।

page-guide-play-by-myself = अकेले खेलें
    .text =
        __शुरुआत__ पर __अकेले खेलें__ दबाएँ। आपको दो टिकट मिलते हैं, और एक आवाज़ नंबर बोलती है। अपने नंबर छुएँ, और कंप्यूटर के तीन खिलाड़ियों से पहले
        दावे का बटन दबाएँ। उस पर __बिंगो!__ या पैटर्न का नाम लिखा होता है। टिकटों के नीचे दूसरा खेल या सेट, और रफ़्तार चुन सकते हैं। इसमें इंटरनेट नहीं चाहिए, और आपके हॉल में कुछ नहीं बदलता।

page-guide-see-the-odds = संभावना देखें
    .text =
        __संभावना__ में लिखें कि हॉल में कितने टिकट हैं, और पैटर्न चुनें। पेज बताएगा कि खेल कितनी देर चलेगा, इनाम कितनी बार
        बँटता है, और जैकपॉट की कौन-सी सीमा ठीक रहेगी। __सिमुलेशन चलाएँ__ तुलना के लिए बहुत सारे खेल खेलकर दिखाता है।

        __एक टिकट__ में आपके पेस्ट किए टिकट पर निशान लगते हैं, आपके खेल से अलग। वहाँ __वापस लें__ उसी टिकट पर लागू होता है।

page-guide-keep-your-games-safe = अपने खेल सुरक्षित रखें
    .text =
        यहाँ आप जो कुछ रखते हैं, वही *हॉल* है: खिलाड़ी, टिकट, खेल और पैसों का हिसाब। हर बदलाव उसी समय इस ब्राउज़र में सेव हो जाता है।

        | काम | __हॉल__ में |
        |---|---|
        | कॉपी रखना, या दूसरे कंप्यूटर पर जाना | __फ़ाइल सेव करें__ दबाएँ। दूसरे पर __फ़ाइल से वापस लाएँ__ दबाएँ। |
        | यह डिवाइस बंद होने पर भी सुरक्षित रहना | [कॉपी अपडेट रखें, या बैकअप जोड़ें](crew.md#a-spare)। |
        | नए सिरे से शुरू करना | __नई शुरुआत करें__ में कोई खेल चुनें। छोड़ा हुआ हॉल रखा रहता है। |
        | पिछले हॉल पर लौटना | उसके आगे __फिर खोलें__ दबाएँ। |
        | [कमांड](commands.md) की फ़ाइल चलाना | __स्क्रिप्ट चलाएँ__ दबाएँ। जवाब __लॉग__ में मिलेंगे। फ़ाइल बदलने पर वह आपसे दोबारा माँगी जाएगी। |

page-guide-keys-for-the-caller = कॉलर के लिए कीबोर्ड
    .text =
        टाइप करने से खेल कभी आगे नहीं बढ़ता। अक्षर __दावा जाँचें__ में जाते हैं, और उनके बाद का स्पेस सिर्फ़ स्पेस होता है।

        | बटन | क्या करता है |
        |---|---|
        | Space, Page Down या → | नंबर निकालता है, या अगला क़दम लेता है। Page Down बॉक्स के अंदर से भी चलता है। |
        | कोई नंबर, फिर Enter | वह नंबर दर्ज करता है। पिछला नंबर यहीं निकाला गया हो, तो इसकी जगह उस नंबर का टिकट जाँचता है। |
        | Esc | बॉक्स से बाहर आता है, डायलॉग बंद करता है, या ऑटो-कॉल रोकता है |
        | Alt और कोई अक्षर, या Mac पर Ctrl, Option और अक्षर | शॉर्टकट, जैसे ऑटो-कॉल के लिए Alt+A या वापस लेने के लिए Alt+U |
        | ? | मदद खोलता है, जहाँ __कीबोर्ड__ में सबकी सूची है |

page-guide-ipads-and-iphones = iPad और iPhone
    .text =
        - पेज दोबारा खोलने के बाद उसे एक बार छुएँ। Safari छूने के बाद ही आवाज़ चलने देता है और स्क्रीन चालू रखता है।
        - होम स्क्रीन वाला ऐप खाली शुरू होता है। Safari में __फ़ाइल सेव करें__, और उसे ऐप में खोलें।
        - सात दिन साइट न खोलने पर Safari उसका डेटा मिटा सकता है, इसलिए हर आयोजन के बाद फ़ाइल सेव करें।
        - Safari 18.2 से पहले के संस्करणों में __अभी छापें__ से टिकट थोड़े छोटे छपते हैं। PDF का नाप सही रहता है।

        इनमें से कुछ भी असली iPad, iPhone या Mac पर नहीं परखा गया है। यह WebKit के सोर्स पर आधारित है, और उसके नियमों की
        नक़ल पर तथा WebKitGTK में एक खेल खेलकर जाँचा गया है।

page-guide-if-something-goes-wrong = कुछ गड़बड़ हो जाए तो
    .text =
        | क्या हुआ | क्या करें |
        |---|---|
        | पेज या कंप्यूटर बंद हो गया | उसी ब्राउज़र में दोबारा खोलें। खेल वैसा ही मिलेगा जैसा आख़िरी बार दिखा था। |
        | आपने भूल से खेल ख़त्म कर दिया | __वापस लें__ दबाएँ। |
        | किसी काम में बहुत देर लग रही है | उसकी प्रगति वाली पट्टी के पास __रद्द करें__ दबाएँ। कुछ नहीं बदलेगा। |
        | लाल पट्टी कहती है कि खेल सेव नहीं हो रहा | पेज खुला रखें। __फ़ाइल सेव करें__ दबाएँ, और उसके बाद __फिर कोशिश करें__। |
        | इंटरनेट बंद है | खेलते रहें। एक बार पेज खुल जाने के बाद इंटरनेट सिर्फ़ फ़ोन के लिए चाहिए। |

page-fundraiser-plan-the-games = खेल तय करें
    .text =
        1. __शुरुआत__ पर __खेल से चंदा जुटाएँ__ दबाएँ।
        2. खेल चुनें। __इनाम जोड़ें__ से हर खेल में एक और इनाम जुड़ता है, जैसे लाइन के बाद फ़ुल हाउस।
        3. लिखें कि कितने खेल हैं, और एक बुकलेट का दाम क्या है।
        4. इनाम लिखें या पेस्ट करें, हर खेल के लिए एक पंक्ति, जैसे `10, 20, 50`। इनाम कोई रकम हो सकता है, कोई चीज़ जैसे
           `गिफ़्ट हैंपर`, या खेल की बिक्री का हिस्सा जैसे `50%`। एक ही पंक्ति हो, तो वह हर खेल पर लगती है।
        5. तालिका देख लें, और पीला बटन दबाएँ।

        पंक्ति किसी नाम से शुरू न हो, तो खेल का नाम उसकी शीट के रंग पर, या लोटो और इतालवी तोम्बोला में उसके नंबर पर रखा जाता है। बाद में ✎ से खेल बदल सकते हैं या उसमें जैकपॉट रख सकते हैं।

        दान में मिले इनामों के लिए ऐसी तालिका पेस्ट करें जिसमें हर इनाम की एक पंक्ति हो, और शीर्षक हों *खेल*, *इनाम*, *दाता* और *कीमत*। उस इनाम के खेल के दौरान बड़ी स्क्रीन पर दाता का नाम
        दिखता है, और वह तस्वीर भी जो आप __मध्यांतर और लकी ड्रॉ__ में जोड़ें। __रिपोर्ट__ में लिखा होता है कि किसने क्या जीता, हस्ताक्षर की जगह के साथ।

        __अंदाज़न कितनी बुकलेट__ में गिनती लिखें, तो पेज बताएगा कि आयोजन कितनी देर चलेगा, और इनामों का ख़र्च निकालने के लिए कितनी बुकलेट बिकनी चाहिए। यह
        समय ऑटो-कॉल की रफ़्तार पर [औसत](odds.md) है, हर इनाम के 90 सेकंड मिलाकर। इसमें मध्यांतर शामिल नहीं हैं।

page-fundraiser-print-the-books = बुकलेट छापें
    .text =
        1. __बुकलेट छापें__ दबाएँ। गिनती और आयोजन की तारीख़ लिखें।
        2. __PDF डाउनलोड करें__ दबाएँ, और उसे एक ही तरफ़ छापें।
        3. पेज क्रम में रखें, और पूरी गड्डी काटें। तब हर ढेरी में बुकलेट एक के बाद एक होंगी।
        4. हर बुकलेट स्टेपल करें।

        रंगीन काग़ज़ के लिए __और विकल्प__ में __हर खेल अलग__ पर टिक करें।

        बुकलेट नंबर 1 से शुरू होते हैं, और आप कभी भी और छाप सकते हैं। आयोजन के आख़िरी नंबर के बाद छपी बुकलेट अगले आयोजन की होती हैं। छपी हुई
        बुकलेट कभी नहीं बदलती। बाद में खेल बदलें, तो पेज बताता है कि अब क्या मेल नहीं खाता: पुराने नाम, पैटर्न या इनाम वाली शीट फिर भी
        चलती है, पर वह नहीं चलती जिसका खेल हट गया हो या दूसरे टिकटों से खेला जाता हो।

page-fundraiser-sell-books = बुकलेट बेचें
    .text =
        1. __खिलाड़ी और टिकट__ में __काउंटर__ पर जाएँ।
        2. गड्डी की सबसे ऊपर वाली बुकलेट के लिए __बेचें__ दबाएँ। या पहले उसका नंबर और ख़रीदार का नाम लिखें।
        3. सब बैठ जाएँ, तो __कॉल शुरू करें__ दबाएँ।

        | काम | ऐसे करें |
        |---|---|
        | काउंटर पर बिना कंप्यूटर के बेचना | पहले खेल से पहले __जो बुकलेट नहीं बिकीं__ भरें, और __बाकी सब बेचें__ दबाएँ। |
        | अतिरिक्त शीट बेचना | उसे किसी बची हुई बुकलेट से फाड़ लें। __क्या__ में उसका खेल चुनें, और उस बुकलेट का नंबर लिखें। |
        | ग़लत दाम सुधारना | बिक्री के आगे लिखी रकम दबाएँ। और कोई बिक्री नहीं बदलती। |
        | रिफ़ंड करना, या खोई बुकलेट की जगह दूसरी देना | उसे __बिक चुके__ में खोजें। दोबारा छपी बुकलेट में वही टिकट होते हैं। |
        | ऑनलाइन भुगतान वाली बुकलेट बाँटना | [सूची इंपोर्ट करें](guide.md#import-a-list)। हर ख़रीदार को बचे हुए सबसे छोटे नंबर मिलते हैं, जो पिछली सूची से मिले टिकटों की जगह लेते हैं। दोबारा छापने पर उनका नाम भी छपता है। |
        | बुकलेट फ़ोन पर देना | उसे नाम से बेचें, और ख़रीदार को [उनका अपना लिंक](live.md#a-link-for-each-player) भेजें। |

        खेल के बीच बिकी बुकलेट [पहले निकले नंबरों के दम पर नहीं जीत सकती](rules.md#who-wins)। सहायक [अपने फ़ोन से](crew.md) बेच और जाँच सकते हैं।

page-fundraiser-sell-your-own-cards = अपने टिकट बेचें
    .text =
        नंबर वाले आपके अपने टिकट आपका *स्टॉक* हैं। आप उन्हें हर आयोजन में फिर से बेचते हैं, एक-एक करके या पूरी शीट। यहाँ छापे हुए टिकट भी स्टॉक बन सकते हैं।

        1. __खिलाड़ी और टिकट__ में __काउंटर__ पर जाएँ।
        2. __अपने टिकट इंपोर्ट करें__ दबाएँ, और उनकी फ़ाइल चुनें। *शीट* शीर्षक वाला कॉलम बताता है कि कौन-से टिकट साथ बिकते हैं।
        3. एक टिकट का दाम लिखें। छह टिकट सस्ते में देने हों, तो उसके नीचे के दो बॉक्स भरें और __बंडल जोड़ें__ दबाएँ।
        4. ख़रीदार की __शीट__ या __टिकट__ लिखें, जैसे `12` या `101-104 230`, या उन्हें स्कैन करें। दिखाई गई रकम लें, और __बेचें__ दबाएँ।

        | काम | ऐसे करें |
        |---|---|
        | बिना फ़ाइल वाले टिकट दर्ज करना | __टिकट टाइप करें__ दबाएँ। हर टिकट के नंबर लाइन-दर-लाइन लिखें, और Enter दबाएँ। जो नंबर सही नहीं हो सकता, वह तुरंत बता दिया जाता है। |
        | काउंटर पर बिना कंप्यूटर के बेचना | जो शीट और टिकट नहीं बिके, उन्हें लिखें और __बाकी सब बेचें__ दबाएँ। पूरी शीट पर बंडल का दाम लगता है, और बाकी टिकटों पर एक-एक का। |
        | ऑनलाइन भुगतान वाले टिकट बाँटना | [सूची इंपोर्ट करें](guide.md#import-a-list)। हर ख़रीदार को पहले पूरी शीट मिलती हैं। |
        | रिफ़ंड करना | नंबर लिखें, और __रिफ़ंड करें__ दबाएँ। हर टिकट पर बंडल के दाम में से उसका हिस्सा लौटता है। |
        | खोया टिकट हटाना | __स्टॉक से टिकट हटाएँ__ दबाएँ। |

        ख़रीदार पर आपके दामों का सबसे सस्ता मेल लगता है। बिका टिकट आयोजन के हर खेल में चलता है, और __नया आयोजन__ से वह स्टॉक में लौट आता है।

page-fundraiser-check-a-book = बुकलेट जाँचें
    .text =
        1. बुकलेट नंबर पूछें, और उसे __दावा जाँचें__ में लिखें। सिर्फ़ इस खेल की शीट देखी जाती है।
        2. स्क्रीन का टिकट काग़ज़ से मिलाएँ।
        3. दावा सही हो, तो __दावा मंज़ूर करें__ दबाएँ। पेज बताएगा कि क्या देना है।

        या __टिकट स्कैन करें__ दबाएँ, और उसका क्यूआर कोड कैमरे के सामने रखें। USB स्कैनर हो, तो पहले बॉक्स पर क्लिक करें। वह हर कीबोर्ड लेआउट के साथ चलता है। शीट दूसरे खेल की, दूसरे आयोजन की या
        बिना बिकी बुकलेट की हो, तो यह बता दिया जाता है। जो टिकट किसी बुकलेट में नहीं है, उसके नंबर से पहले `card` लिखें।

        ब्राउज़र अपना कैमरा सिर्फ़ https पेज या localhost को देता है। स्कैनर [zxing-wasm](https://github.com/Sec-ant/zxing-wasm) है, और इसे
        असली काग़ज़, असली कैमरे या Safari पर नहीं परखा गया है।

page-fundraiser-a-welcome-a-break-and-a-raffle = स्वागत, मध्यांतर और लकी ड्रॉ
    .text =
        __आयोजन__ में __मध्यांतर और लकी ड्रॉ__ पर जाएँ। आप जो दिखाएँगे, वह अगले नंबर तक [बड़ी स्क्रीन](guide.md#a-projector-or-a-video-call) पर रहेगा।

        | काम | ऐसे करें |
        |---|---|
        | आयोजन का मकसद दिखाना | उसका नाम, लोगो और रंग दें, जो बुकलेट पर भी आते हैं, और प्रायोजक हों तो उनकी तस्वीरें। __स्वागत दिखाएँ__ दबाएँ। |
        | मध्यांतर लेना | मिनट लिखें, और __मध्यांतर शुरू करें__ दबाएँ। जमा रकम यानी अब तक का मुनाफ़ा। |
        | लकी ड्रॉ निकालना | बिकी पर्चियाँ लिखें, जैसे `नीला 1-200, गुलाबी 1-150`, या बिकी हुई बुकलेट या टिकट चुनें। __पर्ची निकालें__ दबाएँ। |
        | गिफ़्ट हैंपर पर बराबरी सुलझाना | कॉल स्क्रीन पर __ड्रॉ से तय करें__ दबाएँ। |

        एक आयोजन में कोई पर्ची दो बार नहीं निकलती। ड्रॉ वापस लें, तो वही पर्ची दोबारा आती है। हिसाब में हर ड्रॉ दर्ज होता है, और नकद इनाम तब गिना जाता है जब कोई उसे लेने आ जाए।

page-fundraiser-count-the-takings = हिसाब करें
    .text =
        1. __आयोजन__ में __हिसाब__ पर जाएँ।
        2. अपने ख़र्च, दान और दूसरी बिक्री जोड़ें, जैसे लकी ड्रॉ की पर्चियाँ।
        3. ख़ज़ांची के हस्ताक्षर वाले पेज के लिए __PDF डाउनलोड करें__ दबाएँ।

        - बुकलेट का दाम उसकी हर शीट में, और टिकट का दाम तय खेलों में बराबर बँटता है। बचे हुए खुले पैसे शुरू के खेलों में जाते हैं।
        - `50%` जैसा इनाम, इनाम देते समय तक उस खेल के लिए हुई बिक्री का उतना हिस्सा है। बाद की किसी बिक्री या रिफ़ंड से वह नहीं बदलता।
        - इनामों में वही गिना जाता है जो दिया गया, इसलिए बराबरी के बँटवारे से बचे पैसे मुनाफ़े में रहते हैं। इनाम में दी चीज़ की कीमत नहीं गिनी जाती: उसका ख़र्च जोड़ें।

        __खेल__ के अंदर __रिपोर्ट__ में हर कॉल, विजेता और भुगतान दर्ज है।

page-fundraiser-next-time = अगली बार
    .text =
        1. __आयोजन__ में __नया आयोजन__ दबाएँ। वही खेल पहले खेल से फिर शुरू होते हैं, और जो जैकपॉट नहीं जीता गया वह [बढ़ जाता है](rules.md#money)।
        2. नई बुकलेट छापें। पिछली बार वाली अब नहीं जीत सकतीं। पर उनमें से एक भी न बिकी हो, तो वे चल सकती हैं।

        पिछला हिसाब बना रहता है, और अब बदला नहीं जा सकता। __अगली बार के लिए सेव करें__ खेल और दाम एक फ़ाइल में लिखता है, जिसे दूसरे हॉल में __कार्यक्रम लोड करें__ से खोल सकते हैं।

page-live-open-the-room = रूम खोलें
    .text =
        1. __शुरुआत__ पर __फ़ोन पर खेलें__ दबाएँ, और खेल चुनें।
        2. __लाइव रूम खोलें__ या __मुफ़्त सर्वर इस्तेमाल करें__ दबाएँ।
        3. __रूम का लिंक कॉपी करें__ दबाएँ, और उसे अपनी चैट में पेस्ट करें। सब एक हॉल में हों, तो इसकी जगह __बड़ी स्क्रीन__ दबाएँ: उस पर क्यूआर कोड और जुड़ने वालों के नाम दिखते हैं।
        4. सब आ जाएँ, तो __कॉल शुरू करें__ दबाएँ।

        हर खिलाड़ी अपना नाम लिखकर टिकट पाता है। वे उसके नंबर छूते हैं, और दावे का बटन दबाते हैं। उस पर __बिंगो!__ या पैटर्न का नाम लिखा होता है।

        मुफ़्त सर्वर दूसरे लोग चलाते हैं, जो आपका खेल नहीं पढ़ सकते और कोई गारंटी नहीं देते। उन पर 30 फ़ोन तक जुड़ते हैं, और टिकटों पर तस्वीरों की जगह शब्द दिखते हैं।

        दोनों में से कोई बटन न हो, तो Bingo Hall की इस कॉपी में इसका इंतज़ाम नहीं है। [हर खिलाड़ी का अलग लिंक](#a-link-for-each-player) इस्तेमाल करें, या
        जिन्होंने इसे वेब पर डाला है, उनसे [वेब पर डालना](publishing.md) पढ़ने को कहें।

page-live-when-a-phone-shouts = जब फ़ोन से दावा आए
    .text =
        1. पीली पट्टी पर खिलाड़ी का नाम आता है, और ऑटो-कॉल रुक जाती है। उनका टिकट पहले ही जाँचा जा चुका होता है।
        2. __मंज़ूर करें__ दबाएँ। उनका फ़ोन बताता है कि वे जीत गए, और बाकी सबको विजेता का नाम दिखता है।

        | क्या हुआ | क्या करें |
        |---|---|
        | आशा और बशीर दोनों ने दावा किया | __सब मंज़ूर करें__ दबाएँ। इनाम दोनों में बँटेगा। |
        | चेतन ने दावा किया, पर जीते नहीं | कुछ नहीं। वजह चेतन के फ़ोन पर और आपकी स्क्रीन पर नीचे दिख जाती है। |
        | आपने आशा को इनाम देकर अगला नंबर निकाल दिया, फिर उसी नंबर पर बशीर का दावा पहुँचा | __वापस लें__ तब तक दबाएँ जब तक वह अगला नंबर हट न जाए, और बशीर का दावा भी मंज़ूर करें। इनाम दोनों में बँटेगा। अगला चरण शुरू हो चुका हो, तो बशीर का टिकट जाँचें और __उस चरण पर लौटें__ दबाएँ। |
        | दीपा खेल के बीच जुड़ीं | दीपा को टिकट तुरंत मिलता है, पर जीत उसी पैटर्न से होगी जो इसके बाद पूरा हो। |

page-live-a-game-with-no-caller = बिना कॉलर का खेल
    .text =
        मीटिंग, साथ बैठकर टीवी देखने, सफ़र या “ऐसा कोई ढूँढो जो…” के लिए।

        1. __शुरुआत__ पर __फ़ोन पर खेलें__ दबाएँ, और एक सेट चुनें।
        2. __निशान कैसे लगेंगे__ में बिना कॉलर वाला कोई तरीका चुनें। __Video meeting__ और __Find someone who__ पहले से ऐसे ही हैं।
        3. रूम खोलें, और लिंक भेजें। जो होता है, खिलाड़ी उसे छूते हैं, या हर खाने में नाम लिखते हैं।
        4. दावा अपने खानों के साथ आता है। __मंज़ूर करें__ या __नामंज़ूर करें__ दबाएँ।

        आपकी स्क्रीन और बड़ी स्क्रीन पर दिखता है कि सबसे क़रीब कौन है। खेल कई दिन चल सकता है: आपका पेज दोबारा खुलने तक निशान और दावे हर फ़ोन पर रुके रहते हैं।

        लाइव रूम न हो, तो __खुला लिंक__ भेजें। हर आने वाले को ऐसा टिकट मिलता है जो जीतने पर ख़ुद बता देता है, और आपको उसका कुछ नहीं दिखता।

page-live-who-gets-in = कौन अंदर आए
    .text =
        | काम | __खिलाड़ी और टिकट__ के __फ़ोन__ में |
        |---|---|
        | खेलने से पहले हर नाम देखना | __नए खिलाड़ियों को मंज़ूरी तक रोकें__ पर टिक करें। |
        | और किसी को न आने देना | __नए खिलाड़ियों का प्रवेश बंद करें__ पर टिक करें। |
        | किसी का नाम बदलना या हटाना | उनका नाम दबाएँ। वे तभी लौट सकते हैं जब आप आने दें। |
        | जिन्हें मना किया था, उन्हें आने देना | उन्हें खिलाड़ी के तौर पर जोड़ें, और उनका अपना लिंक भेजें। |
        | बाहर फैल गया लिंक बंद करना | जिन्हें नहीं होना चाहिए उन्हें हटाएँ, और __नया लिंक__ दबाएँ। बाकी अपने आप नए लिंक पर आ जाते हैं। टीवी लिंक और खिलाड़ियों के अपने लिंक दोबारा भेजें। |
        | दूर रखे टीवी पर खेल दिखाना | __टीवी लिंक कॉपी करें__ दबाएँ, और उसे टीवी पर खोलें। |

        जो नाम लिया जा चुका है, उससे कोई और नहीं जुड़ सकता। चैट ऐप में “ब्राउज़र में खोलें” दबाने वाले खिलाड़ी अपना नाम दोबारा लिखते हैं, और उन्हें वही टिकट मिलते हैं।

page-live-a-link-for-each-player = हर खिलाड़ी का अलग लिंक
    .text =
        हर खिलाड़ी का अपना लिंक भी होता है। इसे उन्हें भेजें जिन्होंने फ़ोन बदला हो या आपसे टिकट ख़रीदे हों। इससे रूम उनके टिकटों के साथ खुलता है,
        चाहे प्रवेश बंद हो।

        ये लिंक बिना लाइव रूम के भी चलते हैं:

        1. __खिलाड़ियों को जोड़ें__ दबाएँ, और हर नाम लिखें।
        2. हर नाम के नीचे __लिंक कॉपी करें__ दबाएँ, और उन्हें भेजें। या उनसे उसका क्यूआर कोड स्कैन करवाएँ।
        3. नंबर बोलकर सुनाएँ, क्योंकि इन फ़ोन तक नंबर नहीं पहुँचते। हर खेल से पहले सबसे कहें कि __मिटाएँ__ दबाकर पैटर्न चुनें।
        4. विजेता अपना टिकट नंबर बताएँगे, और आप [उसे जाँचेंगे](guide.md#a-shout-of-bingo)।

page-live-if-phones-lose-touch = फ़ोन का संपर्क टूट जाए तो
    .text =
        नंबर बोलते रहें। आपकी स्क्रीन और हर फ़ोन पर दिखेगा कि संपर्क टूटा है, और लौटने पर छूटे नंबर आ जाएँगे। दावा पहुँचने तक बार-बार भेजा जाता है।
        बिना सिग्नल के पेज दोबारा खोलने पर भी फ़ोन अपने टिकट दिखाता है।

        आपका पेज बंद हो जाए, तो उसे दोबारा खोलें। रूम उसी लिंक के साथ लौट आएगा।

        यही लिंक रखते हुए दूसरे कंप्यूटर पर जाना हो, तो __एडवांस्ड__ खोलें और __कहीं और जारी रखने की फ़ाइल सेव करें__ दबाएँ। वहाँ वह फ़ाइल खोलें, फिर
        रूम खोलें। वह फ़ाइल जिसके पास होगी, वह आपका रूम चला सकेगा, इसलिए ख़ज़ांची को __फ़ाइल सेव करें__ वाली आम फ़ाइल ही भेजें।

        सीमाएँ क्या हैं और कौन क्या देख सकता है, यह [लाइव रूम, प्रोग्रामरों के लिए](live-protocol.md) में है।

page-crew-add-a-helper = सहायक जोड़ें
    .text =
        1. __आयोजन__ में __टीम__ पर जाएँ।
        2. काम चुनें: __काउंटर__, __चेकर__, __कॉलर का रिमोट__ या __बैकअप__।
        3. सहायक से क्यूआर कोड स्कैन करवाएँ, या उन्हें लिंक भेजें। यह एक ही डिवाइस पर चलता है।

        सूची में दिखता है कि कौन जुड़ा है, और कोई न जुड़ा हो तो डेस्क पर चेतावनी आती है। __हटाएँ__ से सहायक हट जाता है, और उनका किया सारा काम बना रहता है। आप 12 तक रख सकते हैं,
        और वे अगले आयोजन में भी टीम में रहते हैं।

        सहायक के फ़ोन पर सही का निशान तभी आता है जब आपका डिवाइस वह काम सेव कर ले। संपर्क टूटे तो फ़ोन बता देता है, और लौटने पर दबाया हुआ काम पूरा करता है।

page-crew-at-the-door = काउंटर पर
    .text =
        1. बुकलेट का नंबर लिखें। दो या ज़्यादा के लिए __एक और__ दबाएँ। होस्ट के अपने टिकट हों, तो उनके नंबर लिखें या स्कैन करें।
        2. __बेचें__ दबाएँ, और दिखाई गई रकम लें।

        जिन्होंने पहले से पैसे दिए हों, उनका नाम __ख़रीदार या बुकलेट खोजें__ में लिखें, और दिखाई गई बुकलेट उन्हें दें। हर बिक्री के आगे __रिफ़ंड करें__ है।

        दो काउंटर एक ही बुकलेट या टिकट नहीं बेच सकते। __आपका कैश__ वह रकम है जो उस काउंटर के गल्ले में होनी चाहिए, और __हिसाब__ में हर काउंटर दिखता है। रिफ़ंड उसी के गल्ले से
        जाता है जो उसे देता है। डेस्क पर “वापस लें” से सहायक की बिक्री कभी वापस नहीं होती: उसके लिए रिफ़ंड करें।

page-crew-checking-a-claim = दावा जाँचना
    .text =
        1. बुकलेट या टिकट का नंबर लिखें, या __स्कैन करें__ दबाएँ।
        2. फ़ोन पर दिखा टिकट काग़ज़ से मिलाएँ।
        3. __डेस्क को भेजें__ दबाएँ। होस्ट __मंज़ूर करें__ दबाएँगे।

        __बड़ी स्क्रीन पर दिखाएँ__ से सब वह टिकट देख सकते हैं। चेकर वहीं दावा मंज़ूर कर सके, इसके लिए होस्ट __चेकर डेस्क का इंतज़ार किए बिना दावा मंज़ूर कर सकता है__ पर टिक करें।

page-crew-calling-from-anywhere = कहीं से भी नंबर निकालना
    .text =
        रिमोट में __नंबर निकालें__, __ऑटो-कॉल__, __फिर बोलें__ और __वापस लें__ हैं। यह आख़िरी बटन सिर्फ़ रिमोट का अपना पिछला बदलाव वापस लेता है। आवाज़ डेस्क से ही आती है।
        थैली से खेलें, तो इसमें नंबर पैड होता है। इनाम जीते जाने पर बड़ा बटन अगले चरण या खेल पर ले जाता है।

page-crew-a-spare = बैकअप
    .text =
        1. __बैकअप__ जोड़ें, और उसका लिंक दूसरे लैपटॉप, टैबलेट या फ़ोन पर खोलें। उस पर आपका पूरा हॉल जाएगा, इसलिए भरोसे का डिवाइस चुनें।
        2. जब तक वह न कहे कि कॉपी ताज़ा है, रुकें, और वह पेज खुला रहने दें।
        3. आपका डिवाइस बंद हो जाए, तो बैकअप पर __खेल संभालें__ दबाएँ और खेलते रहें।

        खिलाड़ियों के फ़ोन, टीवी और सहायक अपने आप जुड़ जाते हैं। बंद हुए डिवाइस की दूसरी विंडो नहीं जुड़ती, इसलिए [टीवी लिंक](live.md#who-gets-in) इस्तेमाल करें।
        बैकअप में आपकी तस्वीरें होती हैं, पर ऑडियो फ़ाइलें नहीं।

        | क्या हुआ | आपको क्या दिखेगा |
        |---|---|
        | बैकअप से आख़िरी कुछ नंबर छूट गए | वह बताता है कि कौन-से, और कौन जीता था। __जो छूटा है, जोड़ें__ दबाएँ। |
        | उससे काउंटर की कोई बिक्री छूट गई | काउंटर का फ़ोन उसे दोबारा भेजता है, और आपको बता दिया जाता है। |
        | उससे कुछ और छूट गया, जैसे डेस्क की कोई बिक्री | वह बताता है कि कितने बदलाव छूटे हैं। |
        | पुराना डिवाइस फिर चालू हो गया | वह रुक जाता है, और उस पर जो था उसे __हॉल__ के __पिछले हॉल__ में रख देता है। |

        अगर हॉल का वाई-फ़ाई उसी लैपटॉप से चल रहा था जो बंद हुआ, तब भी खेल बैकअप पर रहता है, और आप नंबर बोलकर सुनाते हैं।

page-crew-with-no-second-device = दूसरा डिवाइस न हो तो
    .text =
        कुछ छापने, बेचने या इनाम देने के बाद पेज पर सबसे नीचे कॉपी रखने का बटन आता है।

        | बटन पर लिखा है | वह क्या करता है |
        |---|---|
        | __कॉपी रखें__ | आप एक फ़ाइल चुनते हैं, अच्छा हो कि पेन ड्राइव पर या ऐसे फ़ोल्डर में जिसका बैकअप होता हो। उसके बाद वह अपडेट होती रहती है। पेज दोबारा खोलने पर ब्राउज़र __अपडेट जारी रखें__ दबाने को कह सकता है। |
        | __कॉपी डाउनलोड करें__ | हॉल जैसा अभी है, वैसा सेव करता है, और अगली बिक्री या इनाम के बाद फिर दिखता है। |

        कॉपी से खेल जारी रखने के लिए किसी भी डिवाइस पर __हॉल__ में जाएँ, __फ़ाइल से वापस लाएँ__ दबाएँ, और लाइव रूम खोलें। फ़ोन अपने आप जुड़ जाते हैं। उन पर फ़ाइल से आगे का खेल हो,
        तो आपको बताया जाता है, और आप उसे जोड़ सकते हैं। आपके चुनने तक उन पर जो था, वही रहता है।

        कॉपी जिसके पास होगी, वह आपका रूम चला सकेगा, इसलिए ख़ज़ांची को __फ़ाइल सेव करें__ वाली आम फ़ाइल ही भेजें।
