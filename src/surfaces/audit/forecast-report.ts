// A forecast in words, with what it rests on.
import { compact, count, dollars } from "../present/figures.ts";
import { dotted } from "../present/text.ts";
import type { Screen } from "../terminal/screen.ts";
import { type Forecast, FORECAST_DAYS, type Month } from "./forecast.ts";

const LEFT_OUT =
  "It leaves out thinking, what a lane reads, corrections and private sessions, and the savings from caching and from your limits.";

export const monthText = ({ reviews, tokens, usd }: Month): string =>
  dotted(
    count(reviews, "review"),
    `${compact(tokens)} tokens`,
    usd === undefined ? "price unknown" : `about ${dollars(usd)}`,
  );

export function basisText({ turns, days, isRough }: Forecast): string {
  const span =
    days < 1 ? "less than a day, taken as one day's work" : count(Math.round(days), "day");
  return `${isRough ? "This is only a rough guess: it" : "This"} rests on ${count(turns, "turn")} in ${span}.`;
}

export function forecastLines(forecast: Forecast | undefined, screen: Screen): string[] {
  if (!forecast)
    return screen.prose(`No forecast of cost: no turn is from the last ${FORECAST_DAYS} days.`);
  const { models, unpriced, isRough } = forecast;
  const by = models.length > 0 ? `, by ${models.join(", ")}` : "";
  return [
    ...screen.prose([`A MONTH OF REVIEWS${by}`, "dim"]),
    ...screen.fields([
      ["Every turn", monthText(forecast)],
      ["Risky turns", monthText(forecast.risky)],
    ]),
    ...unpriced.flatMap((model) =>
      screen.prose(
        `No price is known for ${model}. Unless a subscription pays, give it a cost under models.providers.`,
      ),
    ),
    ...screen.prose([`${basisText(forecast)} ${LEFT_OUT}`, isRough ? "yellow" : "dim"]),
  ];
}
