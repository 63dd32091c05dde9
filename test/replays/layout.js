import { resolveSettings, settingsOf } from '../../src/engine/rules.ts';
import { DIFFICULTIES } from '../../src/engine/settings.ts';

/** What an edition's replays rely on, whether or not a recorded run happens to. */
export function layoutOf(rules, edition) {
  const defaults = DIFFICULTIES.map((difficulty) => resolveSettings(rules, difficulty, {}, edition));
  return {
    edition,
    commands: Object.entries(rules.commands).map(([name, { args }]) => `${name}/${args.length}`),
    settings: settingsOf(rules, edition).map(([name, { min, max, options = [] }]) => ({
      name,
      defaults: defaults.map((values) => values[name]),
      accepts: [min ?? [], max ?? [], options].flat(),
    })),
  };
}
