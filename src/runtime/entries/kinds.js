// The kinds that a plain search does not need, in a module that it does not load.

export { answerWithEngine } from "../kinds/engine.js";
export { answerList } from "../kinds/list.js";
export { answerRead } from "../kinds/read.js";
export { answerScript } from "../kinds/script.js";
