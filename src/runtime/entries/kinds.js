// The kinds that neither a search nor a list needs, in a module that those do not load.

export { answerWithEngine } from "../kinds/engine.js";
export { answerRead } from "../kinds/read.js";
export { answerScript } from "../kinds/script.js";
