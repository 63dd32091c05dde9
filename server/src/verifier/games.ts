import { pathToFileURL } from 'node:url';
import * as v from 'valibot';
import type { Rules } from '../../../src/engine/rules.js';
import { rulesByGame } from '../../../src/verify/index.js';
import { badField, messageOf } from '../errors.js';

const RulesShape = v.object({ game: v.string(), editions: v.array(v.unknown()), step: v.function() });

const isRules = (value: unknown): value is Rules => v.is(RulesShape, value);

/** The rules of the built-in games, and those that the modules at `paths` export. */
export async function loadGames(paths: readonly string[]): Promise<Rules[]> {
  const games = new Set<Rules>(Object.values(rulesByGame));
  for (const [index, path] of paths.entries()) {
    const field = `games.${index}`;
    const module: unknown = await import(pathToFileURL(path).href).catch((error: unknown) => {
      throw badField(field, messageOf(error));
    });
    const found = Object.values(module ?? {}).filter(isRules);
    if (!found.length) throw badField(field, 'The module exports no game’s rules.');
    for (const rules of found) {
      if ([...games].some((other) => other !== rules && other.game === rules.game))
        throw badField(field, `Another game is called ${rules.game}.`);
      games.add(rules);
    }
  }
  return [...games];
}
