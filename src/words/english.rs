//! English words that no rule relates to each other.

/// Each verb with its irregular forms, selected from `english-verbs-irregular` by Ludan Stoecklé
/// (Apache-2.0). A form that is often another word, as `left`, `rose` and `saw` are, is left out,
/// and so is `go`, which names a language.
const IRREGULAR_VERBS: &str = "\
arise arose arisen, awake awoke awoken, beat beaten, become became, begin began begun, bend bent, \
bite bitten, bleed bled, blow blew blown, break broke broken, breed bred, bring brought, \
build built, burn burnt, buy bought, catch caught, choose chose chosen, cling clung, come came, \
creep crept, deal dealt, dig dug, draw drew drawn, dream dreamt, drink drank drunk, \
drive drove driven, eat ate eaten, fall fell fallen, feed fed, feel felt, fight fought, \
find found, flee fled, fly flew flown, forbid forbade forbidden, foresee foresaw foreseen, \
forget forgot forgotten, forgive forgave forgiven, freeze froze frozen, get got gotten, \
give gave given, grow grew grown, hang hung, hear heard, hide hid hidden, hold held, keep kept, \
know knew known, lay laid, lead led, leap leapt, learn learnt, lend lent, lose lost, make made, \
mean meant, meet met, mislead misled, mistake mistook mistaken, misunderstand misunderstood, \
overcome overcame, override overrode overridden, oversee oversaw overseen, \
overthrow overthrew overthrown, overwrite overwrote overwritten, pay paid, prove proven, \
rebuild rebuilt, rewrite rewrote rewritten, ride rode ridden, ring rang, rise risen, run ran, \
say said, see seen, seek sought, sell sold, send sent, shake shook shaken, shine shone, \
shoot shot, show shown, shrink shrank shrunk, sing sang sung, sink sank sunk, sleep slept, \
slide slid, sow sown, speak spoke spoken, speed sped, spell spelt, spend spent, spill spilt, \
spin spun, stand stood, steal stole stolen, stick stuck, strike struck, strive strove striven, \
swear swore sworn, sweep swept, swim swam swum, swing swung, take took taken, teach taught, \
tear tore torn, tell told, think thought, throw threw thrown, undergo underwent undergone, \
understand understood, undertake undertook undertaken, undo undid undone, uphold upheld, \
wake woke woken, wear wore worn, weave wove woven, win won, withdraw withdrew withdrawn, \
withhold withheld, write wrote written";

/// Only a list can tell these: by its rule alone, `k8s` is also `kilometers`.
const NUMERONYMS: &str = "\
a11y accessibility, c14n canonicalization canonicalisation, e2e end-to-end, \
g11n globalization globalisation, i14y interoperability, \
i18n internationalization internationalisation, k8s kubernetes, l10n localization localisation, \
m17n multilingualization multilingualisation, n11n normalization normalisation, \
o11y observability, p13n personalization personalisation, p2p peer-to-peer, \
s11n serialization serialisation, v12n virtualization virtualisation";

fn rows(table: &'static str) -> impl Iterator<Item = Vec<&'static str>> {
    table.split(", ").map(|row| row.split(' ').collect())
}

/// Each form of an irregular verb, the infinitive included, with its infinitive.
pub(super) fn irregular_forms() -> impl Iterator<Item = (&'static str, &'static str)> {
    rows(IRREGULAR_VERBS).flat_map(|row| Vec::from_iter(row.iter().map(|form| (*form, row[0]))))
}

/// Each numeronym together with what it stands for.
pub fn numeronyms() -> impl Iterator<Item = Vec<&'static str>> {
    rows(NUMERONYMS)
}
