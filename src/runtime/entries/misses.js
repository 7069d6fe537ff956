// What only a query with an unknown word needs, in a module that other queries do not load.

export { remarkOnMisses, suggestFilters, withOutline } from "../answers/misses.js";
export { guessFurther } from "../query/guess/further.js";
