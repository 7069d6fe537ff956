// The function behind the `estimate_cost` tool, which content/about.md declares.

const DAY_RATE_EUR = 880;
const DAYS = { review: [4, 6], prototype: [12, 18], production: [40, 60] };

/**
 * The input has already been checked against the tool's `parameters`.
 * @param {{service: keyof typeof DAYS, days_per_week?: number}} input
 */
export function estimateCost({ service, days_per_week = 4 }) {
  const [fewest, most] = DAYS[service];
  return {
    service,
    weeks: { from: Math.ceil(fewest / days_per_week), to: Math.ceil(most / days_per_week) },
    cost_eur: { from: fewest * DAY_RATE_EUR, to: most * DAY_RATE_EUR },
    note: "Before VAT. An estimate, not an offer.",
  };
}
