// What every request passes before it reaches a board.
import type { Context, MiddlewareHandler } from 'hono';
import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import * as v from 'valibot';
import type { Config } from '../config/schema.js';
import { Refusal } from '../errors.js';
import type { Log } from '../log.js';
import type { Signer } from '../signer.js';
import { senderOf } from './address.js';

/** Where a request came from: its `address`, or the `incoming` message that @hono/node-server passes. */
export interface Connection {
  readonly address?: string | undefined;
  readonly incoming?: { readonly socket: { readonly remoteAddress?: string | undefined } };
}

export interface Env {
  Bindings: Connection;
  /** `address` is a keyed hash. The address itself goes no further than `identifySender`. */
  Variables: { address: string };
}

const LOOPBACK_PAGE = /^https?:\/\/(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/;

/** Another site can point a name of its own at this server, but cannot own its address. */
const PAGE_BY_ADDRESS = /^http:\/\/(localhost|[\d.]+|\[[\da-f:]+\])(:\d+)?$/;

/** Lets in the pages of `origins`, or those on the visitor's own machine if none is listed, and the server's own. */
export function allowOrigins({ origins, page }: Pick<Config, 'origins' | 'page'>): MiddlewareHandler<Env> {
  const isOwn = (origin: string, url: string): boolean =>
    page && PAGE_BY_ADDRESS.test(origin) && url.startsWith(`${origin}/`);
  const isAllowed = (origin: string): boolean =>
    origins.length ? origins.includes(origin) || origins.includes('*') : LOOPBACK_PAGE.test(origin);
  return async (context, next) => {
    const origin = context.req.header('origin');
    context.header('vary', 'origin');
    context.header('cache-control', 'no-store');
    context.header('x-content-type-options', 'nosniff');
    if (origin === undefined) return next();
    if (!isAllowed(origin) && !isOwn(origin, context.req.url))
      throw new Refusal('bad-origin', 'This page’s origin is not in the server’s "origins".');
    context.header('access-control-allow-origin', origin);
    context.header('access-control-expose-headers', 'retry-after');
    if (context.req.method !== 'OPTIONS') return next();
    return context.body(null, 204, {
      'access-control-allow-headers': 'content-type',
      'access-control-max-age': '7200',
    });
  };
}

export function identifySender(signer: Signer, proxies: number, log: Log): MiddlewareHandler<Env> {
  let warned = proxies > 0;
  return (context, next) => {
    const { address, incoming } = context.env;
    const forwardedFor = context.req.header('x-forwarded-for');
    if (forwardedFor && !warned) {
      warned = true;
      log(
        'Ignoring X-Forwarded-For. Behind a proxy, set "proxies", or all players share one address’s limits.',
      );
    }
    const sender = senderOf(address ?? incoming?.socket.remoteAddress, forwardedFor, proxies);
    context.set('address', signer.digest('address', sender));
    return next();
  };
}

export function limitRate(perMinute: number): MiddlewareHandler<Env> {
  const limiter = new RateLimiterMemory({ points: perMinute, duration: 60 });
  return async (context, next) => {
    await limiter.consume(context.var.address).catch((reason: unknown) => {
      if (!(reason instanceof RateLimiterRes)) throw reason;
      throw new Refusal(
        'rate-limited',
        'Too many requests. Try again shortly.',
        Math.ceil(reason.msBeforeNext / 1000),
      );
    });
    return next();
  };
}

/** Checks a body or a query, and names the field at fault. */
export function check<Schema extends v.GenericSchema>(schema: Schema, given: unknown): v.InferOutput<Schema> {
  const { success, output, issues } = v.safeParse(schema, given);
  if (success) return output;
  throw new Refusal('bad-request', `${v.getDotPath(issues[0]) ?? 'The body'} is missing or not valid.`);
}

/** An empty body counts as an empty object. */
export async function jsonBody({ req }: Context): Promise<unknown> {
  try {
    return JSON.parse((await req.text()) || '{}');
  } catch {
    throw new Refusal('bad-request', 'The body is not JSON.');
  }
}
