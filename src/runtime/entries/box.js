// `<toolmatter-search>`, which only pages with the box load.

import "../box/element.js";
