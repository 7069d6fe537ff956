// `toolmatter/tools.js` on a site that declares a form.

import "../page/forms.js";

export * from "./tools.js";
