import { verify } from 'hono/jwt';
import * as v from 'valibot';
import { Refusal } from './errors.js';
import { newId, type Signer } from './signer.js';

const ACCOUNT = 'account:';

const Claims = v.object({
  sub: v.union([v.pipe(v.string(), v.regex(/^\P{C}{1,200}$/u)), v.pipe(v.number(), v.safeInteger())]),
});

export interface Player {
  /** `guest:ID` or `account:ID`, as the database and the owner's commands know the player. */
  readonly id: string;
  /** What the player sends to be known again. */
  readonly token: string;
}

export function hasAccount(playerId: string): boolean {
  return playerId.startsWith(ACCOUNT);
}

/** Knows players by their tokens: a guest's is signed here, and an account's is a JWT that the host signs. */
export class Players {
  readonly #signer: Signer;
  readonly #hostSecret: string | undefined;

  constructor(signer: Signer, hostSecret: string | undefined) {
    this.#signer = signer;
    this.#hostSecret = hostSecret;
  }

  /** Without a token, the player is a new guest. */
  async identify(token: string | undefined, now: number): Promise<Player> {
    token ??= this.#signer.sign('guest', newId(now));
    const guest = this.#signer.open('guest', token);
    return { id: guest ? `guest:${guest}` : ACCOUNT + (await this.#accountOf(token)), token };
  }

  async #accountOf(token: string): Promise<string> {
    // The host's clock may be ahead of ours, so `iat` is not checked.
    const payload =
      this.#hostSecret &&
      (await verify(token, this.#hostSecret, { alg: 'HS256', iat: false }).catch(() => undefined));
    if (v.is(Claims, payload)) return String(payload.sub);
    throw new Refusal('bad-player', 'The player’s token is not signed for this server, or has expired.');
  }
}
