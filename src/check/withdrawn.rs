//! Pages that are withheld now, but were not when the folder was last injected.

use foldhash::HashSet;

use crate::Diagnostic;
use crate::address::{page_key, typed_page_key};
use crate::diagnostic::{counted, sample};
use crate::emit::discovery::copy_path;
use crate::output::EarlierRun;
use crate::pass::Site;
use crate::quickjs::Bundle;

pub fn audit(site: &Site) -> Option<Diagnostic> {
    let folder = site.folder.as_ref()?;
    let manifest = Bundle::in_folder(folder).and_then(|bundle| bundle.manifest());
    let tools = manifest.into_iter().flat_map(|manifest| manifest.tools);
    let indexed: HashSet<String> =
        tools.flat_map(|tool| tool.pages).map(|it| typed_page_key(&it)).collect();
    let earlier = EarlierRun::in_folder(folder);
    let has_copy = |copy: String| earlier.derived(&copy) && folder.join(copy).exists();
    let withheld =
        site.report.left_out.iter().filter(|it| it.withheld_as.is_some()).map(|it| &it.file);
    let exposed: Vec<_> = withheld
        .filter(|file| indexed.contains(&page_key(file)) || has_copy(copy_path(file)))
        .collect();
    (!exposed.is_empty()).then(|| {
        let (pages, named) = (counted(exposed.len(), "withheld page"), sample(&exposed));
        Diagnostic::warning(format!(
            "the folder's index or Markdown copies still hold {pages}: {named}"
        ))
        .help("run `toolmatter inject` again before you deploy")
    })
}
