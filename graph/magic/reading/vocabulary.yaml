# The words that the grammar knows, spelt as `fold` leaves them. Commas part the phrases.

# What an order does. Where two tables share a phrase, the earlier one wins.
verbs:
  add: add, ad, adding, include, including, insert, jam, slot, slot in, put, putting, throw in, toss in, bring
    in, bringing in, squeeze in, fit in, sneak in, chuck in, pop in, work in, stick, slip in, swap in, sub in,
    switch in, rotate in, incorporate, make room for, find room for, find a spot for, in with, drop in, slap,
    shove, cram, squeeze, sprinkle, sprinkle in, mix in, introduce, top up, load up on, beef up, maindeck,
    find space for, make space for, find a slot for, plug in, add in, adding in, pack, give it, give the deck,
    insert in, append, plop, plop in, plonk, tack on, throw on, jam in, stick in, slap in, cram in, shove in,
    bung, bung in, pile in, put back, bring back, add back, readd, re add, equip it with, fill with, fill it
    with, fill the gap with, fill in with, fill up with, backfill with, fill the slots with, side in, board
    in, put in, putting in, throwing in, slotting in, make use of, bring along
  want: want, wants, wanna, need, needs, id like, would like, id love, would love, give me, gimme, get me,
    could use, could do with, lacks, lacking, missing, run, running, play, playing, use, using, try, trying,
    have, get, go with, prefer, id rather, would rather, give, throw, bring, fit, pop, slip, sneak, wish,
    would want, could have, can have, should have, be nice to have, would appreciate, require, requires,
    desire, pick, choose, is missing, test out, try out, experiment with, be playing, why dont we, why dont
    you
  cut: cut, cutting, remove, removing, drop, dropping, axe, ax, ditch, dump, lose, take out, taking out, get
    rid of, getting rid of, rid of, pull, pull out, yank, scrap, delete, chop, nix, boot, kick, kick out,
    toss, toss out, throw out, throw away, yeet, bin, exclude, eliminate, cut out, strip, strip out, take
    away, take off, out with, swap out, sub out, switch out, rotate out, leave out, purge, chuck, trash,
    erase, rm, minus, away with, do without, scratch, retire, nuke, bye, goodbye, bye bye, cull, subtract, get
    out, rip out, kill off, scrub, shed, let go of, part with, say goodbye to, get outta here with, put out,
    put away, throw off, gtfo, begone, jettison, snip, prune, evict, bin off, sack, eject, withdraw, omit,
    dispense with, do away with, be rid of, dispose of, leave off, get shot of
  trim: trim, trimming, shave, shaving, cut back, cut back on, cut down, cut down on, reduce, reducing,
    decrease, lower, lowering, go down, go down on, ease up on, tone down, dial back, scale back, thin out, go
    lighter on, lay off, knock down, knock off, lighten up on, pare down, slim down, diminish, lessen, chill
    on, chill with, ease off, ease off on, halve, slash
  raise: increase, increasing, bump, bump up, raise, go up, go up on, boost, up the, max out, maximize
  swap: swap, swapping, replace, replacing, switch, switching, exchange, substitute, sub, trade, trade out,
    change, changing, change out, convert, port, adapt, transform, upgrade, turn, swapp, interchange, morph,
    rotate, flip, downgrade
  set: set, make, making, go to, go, adjust, round out, do, went down to, went up to, going down to, going up
    to, went to, come down to
  move: move, moving, shift, relegate, transfer, send, promote, demote, stash, park, slide, tuck away
  take: take, taking
  bench: bench, side out, board out
  keep: keep, keeping, leave, leaving, retain, spare, preserve, hold on to, hands off, save, dont lose, hang
    on to, hold onto, stick with, maintain
  touch: touch, touching, mess with, messing with, alter, modify, go near, tamper with, fiddle with
  lock: lock, lock in, lock down, pin, freeze, always keep, never cut, never remove, never touch, never take
    out, never drop, dont ever cut, locking, mark as locked, safeguard
  unlock: unlock, unpin, unfreeze, remove the lock on, remove the lock from, take the lock off, unlocking, un
    lock, unprotect, release the lock on
  splash: splash, splashing, splash in, dip into, touch of, splash of
  build: build, building, brew, brewing, create, design, generate, construct, assemble, put together, throw
    together, whip up, cook up, cook, come up with, draft up, make me, make us, sleeve up, craft, hook me up,
    set me up, prepare, spin up, slap together, knock up, knock together, brew up, brew me, build me, whip,
    rustle up, gen, netdeck, put me on, theorycraft, throw me together, draw up, compile, hit me with
  fix: fix, repair, mend, sort out, redo, rework, rebuild, smooth out, smooth, clean up, rebalance, tidy up,
    overhaul, retune, rejig, correct

# What ties an order's parts together.
links:
  for: for, with, to, into, by, in favor of, in favour of, in exchange for, to make room for, w, down to, up
    to, to make space for, and replace it with, and replace them with, becomes, become, back to, and put in
    its place, should be, needs to be, need to be, has to be
  over: over, instead of, in place of, rather than, in the place of, in lieu of, to replace, replaces, in
    stead of, at the expense of, as a replacement for, in exchange of, on the place of, to take the place of,
    in the slot of
  except: except, except for, apart from, other than, aside from, besides, but not, save for, excluding, with
    the exception of
  not: not, dont, do not, never, doesnt, didnt, wont, cant, cannot, no need to, no need for, stop, shouldnt,
    wouldnt, neither, nor, isnt, arent, rather not, havent, no longer, dont ever, never ever, do not ever,
    wouldnt ever
  no: no, no more, without, zero, avoid, avoiding, none of, sans, skip, nothing with, ban
  in: in, in there, in here, in it, in the deck, in my deck, in this deck, in the list, to the deck, to my
    deck, into the deck, into my deck, goes in, comes in, back in, to the list, to it, added, included, go in,
    come in, should go in, can go in, put in there
  out: out, gone, away, has to go, have to go, must go, can go, gotta go, needs to go, need to go, should go,
    goes out, comes out, outta here, out of here, out of the deck, out of my deck, out of there, removed, has
    got to go, got to go, is out, are out, replaced, gotta leave, is gone, are gone, taken out, is cut, gets
    cut, swapped out, swapped, should come out, can come out, come out, should be cut, can be cut, gotta come
    out, needs to come out, goes, need to come out, have to come out, has to come out, must come out
  stays: stays, stay, must stay, has to stay, have to stay, can stay, should stay, remains, remain, alone,
    untouched, as is, intact, is staying, are staying, is untouchable, is off limits, are off limits, non
    negotiable, is non negotiable, needs to stay, is a must, is sacred, as they are, as it is, where it is,
    where they are, the same, unchanged, is a keeper, off limits, stays in, stay in, must remain, is locked,
    locked in
  and: and, also, plus, n, as well as, along with, or, and also, /
  stop: but, then, and then, because, cause, cuz, coz, bc, since, so, though, although, however, while, as
    long as, whereas, anyway, anyways, if, when, unless, until, now that, given that, seeing as, on second
    thought, on second thoughts
  is: is, are, was, were, has, seems, feels, looks, sucks, does, keeps, been, its, thats, theyre, am, im, hes,
    shes, felt, seemed, did, had, gets, makes, came, went, looked, sounds, feel like, rules, rocks my, wins
    me, plays, runs, uses

# How many, and which.
amounts:
  more: more, moar, extra, additional, not enough, too few, too little, light on, low on, short on, enough,
    not near enough, way too few, barely any, hardly any, lacking in, thin on, heavier on
  less: less, fewer, too many, too much, not so many, not as many, not so much, heavy on, lesser, not that
    many, too heavy on, lighter on, overloaded with
  some: some, few, a few, several, a bit of, a little, a bunch of, a handful of, a bit, lots of, a lot of,
    half, half of, a ton of, plenty of, loads of, tons of, so many, so much, that many, as many
  all: all, every, each, both, any, the rest of, the remaining, the rest, all of, all the rest, every single,
    every last
  only: only, exactly, total, in total
  one: a, an, another, a single, a copy of, one copy of, another copy of
  it: it, that, this, those, them, these, em, that one, this one, that card, this card, those cards, they,
    him, her, that guy, this guy, that thing, that spell, the same card, said card, those ones, those guys,
    that dude
  things: something, smth, sth, stuff, things, thing, cards, card, spells, spell, ways, answers, answer,
    options, pieces, effects, sources, ones, a way, some way
  everything: everything, anything, whatever
  side: side, sideboard, sb, side board, side deck, sideboards, side bored, sidebord, sideb, the 15
  main: main, main deck, mainboard, md, main board, maindeck slots, the 60, starting 60
  above: above, more than, greater than, higher than, at least, upwards of, bigger than, exceeding, more
    expensive than, pricier than
  below: under, below, less than, fewer than, at most, max, maximum, no more than, not more than, within,
    cheaper than, tops, lower than, a maximum of, capped at, limit
  or_more: or more, or higher, or greater, and up, and above, or above, and over, or over, and higher
  or_less: or less, or lower, or fewer, and under, and below, or under, or below, or cheaper
  mana: mana, cmc, mv, mana value, mana cost, converted mana cost, drops, dropper, droppers
  dollars: dollars, dollar, bucks, buck, usd, euro, euros, eur, quid, pounds, tix, dolars, dollers, bux,
    usdollars, us dollars, smackers, clams

# What a whole deck should become.
goals:
  cheaper: cheaper, less expensive, more affordable, too expensive, too pricey, budget friendly, affordable,
    more budget, cheapen, less pricey, more cheap, less costly, too costly, cant afford, costs too much,
    cheapest, easier on the wallet, budgetize, budget version, less money, save money, save some money, too
    much money, less pricy, too pricy, too dear, more economical, more cheaply, out of my budget, out of my
    price range, over my budget, over budget, wallet friendly, lower cost, less cost, not so expensive, not as
    expensive, budgetify, budget it, more budget friendly, very expensive for me, cost less, costs less
  faster: faster, quicker, more aggressive, more aggro, too slow, speed up, speed it up, speed this up, more
    fast, top heavy, too clunky, less clunky, leaner, lower to the ground, more explosive, more speed, speed
    the deck up, less slow, speedier, more quick, snappier, more tempo, more proactive, too sluggish, too top
    heavy, go faster, sped up, lower curve, more low to the ground, quicken, more of an aggro, more like aggro
  slower: slower, grindier, more controlling, less aggressive, slow it down, slow down, more late game, more
    top end, go bigger, more grindy, less aggro, more defensive, more control, more midrange, more midrangey,
    more value oriented, too fast, more reactive, more lategame, better late game, more of a control, more
    like control
  stronger: stronger, better, improve, optimize, optimise, more powerful, more competitive, tune, tune up,
    power up, power it up, more consistent, too weak, strengthen, more strong, buff, tighten, spikier, refine,
    more strength, sweatier, more optimized, more optimised, more focused, tighten up, more reliable, more
    synergistic, more synergy, more power, juice it up, beef it up, polish, enhance, spice it up, more
    efficient, more good
  weaker: weaker, power down, power it down, less powerful, more casual, too strong, nerf, tone it down, less
    competitive, less oppressive, too powerful, depower, friendlier, less mean, power this down, too
    oppressive, too mean, less strong, less sweaty, less spiky, dial it back, dial it down, powered down, less
    power, more friendly, weaken, too good for, more chill, more fair, less salty

# What a message may be about.
topics:
  deck: deck, decks, decklist, list, pile, 75, the 99, dek, maindeck list
  new: new, fresh, different, from scratch, start over, brand new, second deck, scrap this, scrap that, start
    again, start fresh, forget this, forget that
  price: price, prices, cost, costs, costing, budget, money, spend, pricing, worth, priced, wallet, set me
    back, run me, total cost, cash, price tag
  cheap: cheap, inexpensive, low cost, broke, low budget, tight budget, on a budget, shoestring
  dear: expensive, pricey, priciest, costly, most expensive, dearest, pricy, spendy, costliest, most costly,
    most pricey, big ticket
  weak: weak, weakest, worst, bad, filler, dead, useless, underperforming, junk, chaff, trash tier, garbage,
    least useful, crappy, crap, terrible, awful, underwhelming, clunky, mediocre, lame, dead weight, worse
  best: best, strongest, top, tier 1, tier one, top tier, most competitive, competitive, winningest
  legal: legal, banned, illegal, allowed, legality, restricted, valid, bans, ban list, banlist, legalize
  curve: curve, mana curve, average cmc, avg cmc, average mana value, average mana cost, average mv
  manabase: mana base, manabase, land base, landbase, fixing, color fixing, colour fixing, mana fixing
  leader: commander, commanders, general, generals, cmdr, helm, leader, led by, helmed by, command zone, led,
    leading, lead, commanded by, headed by, at the helm, in charge
  partner: partner, partners, partnered, background, second commander, co commander
  bracket: bracket, brackets, power level, power lvl, powerlevel
  infinite: infinite, infinites, infinite combos, infinite combo, combos, two card combos, infinite loops
  against: against, vs, versus, beat, beats, beating, crush, crushes, stomp, stomps, hose, hoses, anti,
    defeat, defeats, preys on, dunks on, punish, punishes, good into, wreck, wrecks, losing to, lose to,
    counter to, good against, holds up against, take down, takes down, crushing, beaten by, dying to, die to,
    getting run over by, struggling with, struggle with, struggles with, weak to
  like: like, similar to, similar, reprints of
  around: around, featuring, based on, centered on, centred on, focused on, focusing on, focuses on, that
    uses, starring, built around, themed, all about, revolves around
  others: friend, friends, buddy, he, she, opponent, opponents, everyone, everybody, brother, sister,
    roommate, wife, husband, girlfriend, boyfriend, people, someone, guy, coworker, usually, normally, used
    to, tired of, sick of, bored of, bored with, already have
  hate: hate, dislike, cant stand, not a fan of, despise, hates, dont like, do not like, dont love, not
    feeling, not into, not keen on, loathe, not a big fan of, no like, dont really like
  odds: odds, chance, chances, probability, likelihood, likely, how often, percent, percentage, prob, how
    likely, probabilities, what fraction, by turn, hypergeometric
  hand: hand, hands, opener, openers, opening hand, starting hand, opening 7, opening seven, goldfish, first
    hand, test hand, sample hand, seven cards
  meta: meta, metagame, trending, tier list, matchup, matchups, win rate, winrate, win rates, most played, popular, top
    decks, best decks, meta share, field, tournament results, top 8, dominating, positioned, match up, match
    ups
  export: export, arena, mtga, mtgo, download, copy paste, txt, plain text, text file, moxfield, paste,
    exporting, exported, archidekt, cockatrice, importable, magic online, as text, as a file
  compare: compare, comparison, diff, difference, differences, differ, side by side
  undo: undo, revert, roll back, rollback, go back, change it back, put it back, switch it back, take that
    back, reverse that, cancel that, ctrl z, change back, switch back, swap back, swap it back, take it back,
    roll it back, roll that back, back out, better before, like before, how it was, way it was, as it was,
    like it was
  why: why, how come, whats the point of, reason, purpose, reasoning, justify, explain, what for, the point
    of, the deal with, rationale, the role of, whyd, whys
  find: find, search, search for, look up, lookup, show, show me, suggest, recommend, suggestions,
    recommendations, ideas, list me, browse, look for, pull up, display, suggestion, recommendation, recs,
    recommended, suggest me, name some, name a few, list some, list all, find me, seeking, hunting for,
    examples of, looking up, looking for, im after, a list of, want to see, want to look at, wanna see, like
    to look at, look at
  stand_in: alternative, alternatives, replacement, replacements, substitutes, stand in, stand ins,
    equivalent, alts, budget option, budget options, poor mans, knockoff, cheaper version, cheaper versions,
    cheaper option, cheaper options, analog, analogue, equivalents, subs
  changes: changes, swaps, edits, substitutions, modifications, tweaks
  magic: mtg, magic, magic the gathering, fnm, lgs, rcq, scryfall, edhrec, precon, mulligan, wotc, kitchen
    table, friday night magic, booster
  pod: pod, pods, playgroup, playgroups, play group, our decks, our table, everyones decks
  upgrades: upgrades, upgrade path, buy next, buy first, invest

# Kinds of card that aren't functions, as a search filter reads them.
kinds:
  lands: land, lands, mana sources, land count, land total, number of lands
  basic lands: basics, basic, basic land, basic lands
  nonbasic lands: nonbasics, nonbasic lands, non basics, non basic lands
  creatures: creature, creatures, dudes, guys, bodies, threats, threat, critters, beaters, monsters, blockers,
    critter, attackers
  instants: instant, instants
  sorceries: sorcery, sorceries
  artifacts: artifact, artifacts
  enchantments: enchantment, enchantments
  planeswalkers: planeswalker, planeswalkers, walkers, pws, pw, walker, plainswalker, plainswalkers
  equipment: equipment, equipments
  auras: aura, auras
  legendary: legendary, legends, legendaries
  noncreature: noncreature, non creature
  nonland: nonland, non land
  commons: commons
  uncommons: uncommons
  rares: rare, rares
  mythics: mythic, mythics
  game changers: game changer, game changers, gamechangers
  5+ mana: top end, big stuff, big spells, fatties, high cmc, high cost, high mana
  2 or less mana: early game, early plays, early drops, low drops

# Styles of deck.
archetypes:
  aggro: aggro, aggressive, agro, beatdown, fast, sligh, rdw, red deck wins, weenie, zoo, stompy, rush,
    aggresive, go face, hyper aggro
  tempo: tempo
  midrange: midrange, mid range, grindy, goodstuff, good stuff, mid, grind
  control: control, controlling, draw go, permission, durdle, durdly
  combo: combo
  ramp: ramp, big mana, ramping, ramps

# Slang for creature types.
tribes:
  Dinosaur: dino, dinos
  Zombie: zombs, zombo, zombos, undead
  Vampire: vamp, vamps
  Goblin: gobbo, gobbos, gobs, gobos
  Elf: elfs, elfball, elven, elvish
  Merfolk: merfolks, mermaids
  Cat: kitties, kitty, kittens
  Dog: doggos, puppies
  Faerie: fairies, fairy, fae
  Rabbit: bunnies, bunny
  Wizard: mages
  Spirit: ghosts

# Slang beyond the guild and shard names. C is colourless.
colours:
  C: colorless
  WUBRG: 5c, 5 color, 5 colour, five color, 5 colors, five colors, five colours, 5 colours, all colors, all
    colours, rainbow
  WBG: junk
  R: rdw
  WR: lorehold
  UR: prismari
  UG: quandrix
  WB: silverquill
  BG: witherbloom

# Numbers in words.
numbers:
  1: one, singleton
  2: two, a couple, couple, a pair of, a couple of, pair of, a pair, couple of
  3: three
  4: four, playset, a playset, a full playset, play set, a play set, a full set, a set of, full playset, the
    full playset, the playset, playsets, the full four, full set
  5: five
  6: six
  7: seven
  8: eight
  9: nine
  10: ten
  11: eleven
  12: twelve, a dozen
  13: thirteen
  14: fourteen
  15: fifteen
  16: sixteen
  17: seventeen
  18: eighteen
  19: nineteen
  20: twenty
  30: thirty
  40: forty
  50: fifty
  60: sixty
  70: seventy
  80: eighty
  90: ninety
  100: hundred, a hundred

# Spellings too short, or too like another word, to mend by likeness.
shorthand:
  what: wat, wut, wht, waht, whta, wot
  whats: whts, wats
  why: y
  should: shud, shld, shd, shoud, shuld
  could: cud
  would: wud
  how: hw
  the: teh, da, hte
  and: nd
  more: mor, moor
  about: abt, bout
  dont: dnt
  can: cna
  for: fro, ofr
  with: wit, wth, wiht
  this: dis
  that: dat
  remove: rmv, remov, rmove
  you: ya, yu, yuo
  let: lemme
  gonna: gona
  wanna: wana
  cheap: cheep
  are: r
  please: pleas, plese, pleez, pliz, plss, plx, pleae
  good: gud
  deck: dek, deq, dck
  make: mak, mke
  some: sum, som
  cut: kut
  want: wnt, wan
  need: ned, nead
  lands: lnds
  something: somethin, sumthin, somth
  removal: removals
  less: les
  to: ot
  add: addd
  blue: blu, bleu
  black: blk, blak
  green: grn, gren
  white: whte
  people: ppl
  anyone: any1
  someone: some1, sum1
  everyone: every1
  before: bfr
  because: bcuz, becuz, cos
  tonight: tonite, tn
  thanks: thnks, thanx, tnx
  graveyard: gy, gyard

# `filler` changes nothing about what is asked, unless a table above gives it a sense. `plain` words have no
# sense, but typos are mended to them. `everyday` words name a kind of card, but far more often something else.
words:
  filler: about, actually, again, ahead, also, altogether, amount, as, asap, at, back, be, bit, bot, bro, can,
    completely, copies, copy, could, count, couple, current, decent, definitely, down, dude, entirely, from,
    full, go, gonna, good, great, hello, here, hey, hi, hmm, i, id, ill, instead, just, kindly, let, lets,
    like, little, lol, man, mate, maybe, me, much, my, nah, nice, now, number, of, oh, ok, okay, on, other,
    our, own, please, plox, pls, plz, probably, really, rn, roughly, slot, slots, solid, still, thank, thanks,
    the, there, thx, too, ty, u, uh, um, up, us, very, way, we, well, will, would, x, yeah, yep, yes, yo, you,
    your, think, should, guess, reckon, feel, perhaps, possibly, possible, mind, kind, able, appreciate,
    honestly, tbh, imo, imho, ngl, lmao, lmfao, haha, bruh, fr, tho, pretty, quite, kinda, sorta, mean, meant,
    wait, nvm, oops, sorry, alright, right, sure, fine, cool, quick, quickly, simply, real, totally, def,
    prob, prolly, k, kk, omg, ugh, ew, meh, eh, ah, aight, fam, homie, buddy, sir, dear, cheers, tysm, thnx,
    btw, anymore, somewhere, even, slightly, tad, lot, going, gotta, got, time, certainly, absolutely, damn,
    freaking, stupid, dumb, finally, lastly, next, additionally, im, ive, youd, wed, ur, yet
  plain: weaknesses, strengths, what, whats, which, who, whos, where, wheres, when, how, hows, many, there, theres, heres, tell, see,
    know, work, works, think, thoughts, opinion, rate, check, review, draw, sample, deal, import, file,
    average, total, strategy, plan, win, wins, turn, color, colors, colour, colours, format, version,
    previous, history, rename, tribal, tournament, casual, should, would, could, about, people, because,
    really, something, sources, suggestion, upgrades, pod, playgroup, redo, gg, brb, afk, idk, smh, wp, lets,
    youre, shes, hes, irl, ftw, wtf, omw, tbf, ikr, gtg, np, yw, gl, hf, ggs, rip, oof, kek, xd, dm, est, pst,
    mvp, op, nah, yup, sup, bby, fyi, aka, etc, ftl, rofl, anyone, someone, everyone
  everyday: food, foods, energy, gas, value, values, time, snow, fog, chance, dice, coin, coins, chaos, pain,
    politics, cars, vehicle, vehicles, egg, eggs, hug, hugs, fight, fights, bite, bites, free, wish, army,
    vote, votes, voting, heal, healing, clue, clues, ring, taxes, tax, prison, jail, silence, shade, shades,
    turns, guys, dudes, plot, adventures, wheel, wheels, storm, bear, bears, vanilla, punch, charm, curiosity,
    discount, rescue, donate, escape, cheating, cheat, attack, attacks, combat, toxic, madness, robots, roles,
    rock, trick, tricks, dig, closer, copy, fork, cat, cats, dog, dogs, fish, child, children, human, humans,
    gamer, gamers, guest, guests


# Senses and words that speak for an intent.
signs:
  odds: odds
  hand: hand
  bracket: bracket, infinite, changers
  export: export
  meta: meta
  compare: compare
  why: why
  stand_in: stand_in
  legal: legal
  price: price, dear
  pod: pod
  upgrades: upgrades
  undo: undo
  commanders: commanders, generals
  advice: worth, fit, fits, here, belong, belongs, necessary
  contents: many

# An intent needs one of its senses, tags or words, since the examples alone also match on manner.
needs:
  odds: odds, usually, often, expect, reliably, consistently
  hand: hand, mulligan, mull, deal, shuffle, seven, 7, goldfish
  mana: mana, manabase, land, lands, sources, cast, castable, casting, colors, colours, pips, screwed
  bracket: bracket, infinite, changers, changer, cedh, casual, precon, precons, power, powerful, strong,
    weaker, combo, b1, b2, b3, b4, b5
  export: export, file, import, copy, text, share, send, dek
  meta: meta, decks, deck, format, against, tournaments, tier, winning
  compare: compare, changed, change, changes, version, different, v1, v2, before, previous, original, old, did
  pod: pod, table, group, decks
  upgrades: upgrades, upgrade, buy, money, spend, price, dollars
  undo: undo, back, restore, reverse, redo, before, previous, old, cancel
  commanders: leader, who
  legal: legal, format, magic, tournament, rules, rule, rotate, rotated, rotation, identity, event, ban
  price: price, dear, much, money, dollars, cheap, cheaper, total, buy, damage
  show: deck, see, show, display, print, view, have, look
  search: function, kind, theme, tribe, things, like, card, cards, staples, find, measure
  card: do, does, what, whats, text, oracle, price, much, legal, find, tell, say, says, see, read, work, info,
    picture, image, remind, explain, card, format, formats, forgot, wording, rules
  review: deck, it, its, kind, function, curve, score, scores, thoughts, rate, feedback, opinion, weak,
    weaknesses, against, side, review, check, strengths, evaluate, analyse, analyze, analysis, verdict,
    quality
