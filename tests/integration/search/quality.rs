//! Ranking as a whole, on a small handbook. Its pages and queries are model-written, and the best
//! page for each query is model-labelled. `benches/` has the collections that people judged.

use crate::in_memory::Answering;

/// A title and a text on each line. The pages share most of their words, so that rank matters.
const PAGES: &str = "\
Watering | Give a deep soak once a week, early in the morning, so that it reaches the roots. Pots dry out sooner than beds, and sandy soil sooner than clay.
Compost | Mix green kitchen scraps with brown leaves and straw. Turn the heap every month and keep it as damp as a sponge. It is ready when it is dark and smells of woodland.
Spring diary | I spread compost on the beds, sieved compost for the pots and ordered more compost. Then I sowed tomatoes, beans and lettuce, and pruned the roses. A late frost followed.
Summer diary | Watering, watering and more watering. The tomatoes grew, the tomatoes flowered, the tomatoes fell over, and I staked the tomatoes. Slugs ate the lettuce.
Autumn diary | I raked leaves, leaves and yet more leaves. The apples were good this year: cooking apples, eating apples, apples for the neighbours. I planted garlic.
Growing tomatoes | Sow indoors in March and plant out after the last frost. Pinch out side shoots, tie the stem to a cane and feed weekly once the first fruit has set.
Blight | Brown patches spread over the leaves of potatoes and tomatoes in warm, wet weather. Remove the plants and burn them. Never put them on the compost heap.
Yellow leaves | A plant that lacks nitrogen pales from the bottom up. Too much water does the same, because the roots drown. Feed it, and let the soil dry.
Slugs and snails | They feed at night on seedlings and lettuce. Set beer traps, put copper tape around pots, and leave a log pile for frogs.
Aphids | Greenfly gather on the young shoots of roses and beans, and the leaves curl. Wash them off with soapy water or wait for ladybirds.
Pruning roses | Cut back by a third in late winter, just above a bud that faces outwards. Take out dead and crossing stems, and mulch afterwards.
Pruning apple trees | In winter, open the centre of the crown to light and air. Cut out dead, diseased and crossing branches, but no more than a quarter in one year.
Storing apples | Wrap sound fruit in paper and lay it in trays in a cool, dark shed. Check each week in winter, since one that rots spoils the rest.
Roses | Climbers, ramblers and shrubs all want sun and rich soil. Plant them bare-rooted in November. Pruning has a page of its own, and so have aphids.
Clay soil | It is heavy, slow to warm and sticky in winter, but rich. Dig in grit and compost to improve drainage, and keep off it when wet.
Soil | Rub some between your fingers. Sand feels gritty and clay feels sticky. A test kit tells you whether it is acid, and lime corrects that.
Frost | Cover tender plants with fleece on clear, still nights, and move pots against a wall. Cold air gathers at the bottom of a slope.
Cold frames | A box with a glass lid hardens off seedlings before they are planted out. Open it by day and close it at night.
Sowing seeds | Fill a tray with fine compost, sow thinly and cover lightly. Keep it warm and damp. Seedlings grow tall and thin if they have too little light.
Saving seeds | Let beans and peas dry in the pod. Ferment those of tomatoes in water for three days. Store them in paper, somewhere cool and dark.
Mulch | A layer of bark, straw or leaves keeps water in the soil and weeds down. Spread it in spring, clear of the stems.
Weeds | Hoe on a dry day. Bindweed and couch grass grow back from any piece of root, so dig them out and keep them off the compost heap.
Lawn care | Mow the grass weekly in summer, and rake out moss in autumn. A lawn that turns yellow or brown in a dry spell recovers without water.
Rain barrels | A shed roof collects enough water for the pots all summer. Fit a lid against leaves, and drain the tap before a frost.
Tools | A spade, a fork, a hoe, a rake and a watering can will do. Clean off the soil, oil the blades in winter, and sharpen secateurs before pruning roses or apple trees.
Shopping list | Seeds, compost, mulch, fleece, canes, pots, lime, grit, copper tape.";

/// A query, and the title of the page that answers it best.
const QUERIES: [(&str, &str); 30] = [
    ("compost", "Compost"),
    ("watering", "Watering"),
    ("tomatoes", "Growing tomatoes"),
    ("roses", "Roses"),
    ("soil", "Soil"),
    ("mulch", "Mulch"),
    ("frost", "Frost"),
    ("slug", "Slugs and snails"),
    ("prune apples", "Pruning apple trees"),
    ("rose pruning", "Pruning roses"),
    ("tomato seeds", "Saving seeds"),
    ("tomatoes brown leaves", "Blight"),
    ("leaves curl", "Aphids"),
    ("yellow grass", "Lawn care"),
    ("compost bindweed", "Weeds"),
    ("soil drainage", "Clay soil"),
    ("water soil weeds", "Mulch"),
    ("tomatos bligth", "Blight"),
    ("sharpen secatuers", "Tools"),
    ("When is my compost ready?", "Compost"),
    ("How do I keep apples through the winter?", "Storing apples"),
    ("Why are the leaves of my plant turning yellow?", "Yellow leaves"),
    ("What is eating my lettuce at night?", "Slugs and snails"),
    ("How can I protect plants in pots from frost?", "Frost"),
    ("Why are my seedlings so tall and thin?", "Sowing seeds"),
    ("Is my soil acid?", "Soil"),
    ("How much should I cut from an apple tree in one year?", "Pruning apple trees"),
    ("How do I get rid of greenfly on roses?", "Aphids"),
    ("Can I collect water from the roof?", "Rain barrels"),
    ("How often should I water pots in summer?", "Watering"),
];

/// Just under the measured figure. Raise it when ranking improves.
const LEAST_MEAN_RECIPROCAL_RANK: f64 = 0.95;

#[test]
fn the_best_page_ranks_as_high_as_it_has_so_far() {
    let pages: Vec<_> = PAGES.lines().map(|line| line.split_once(" | ").unwrap()).collect();
    let site = Answering::titled("en", &pages);
    let (mut sum, mut misses) = (0.0, String::new());
    for (query, best) in QUERIES {
        let titles = site.titles(query);
        let rank = titles.iter().position(|title| title == best);
        sum += rank.map_or(0.0, |rank| 1.0 / (rank + 1) as f64);
        if rank != Some(0) {
            misses += &format!("\n{query}: wanted {best}, got {titles:?}");
        }
    }
    let mean = sum / QUERIES.len() as f64;
    assert!(mean >= LEAST_MEAN_RECIPROCAL_RANK, "the mean reciprocal rank is {mean:.3}{misses}");
}
