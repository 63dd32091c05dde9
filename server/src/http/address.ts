import ipaddr from 'ipaddr.js';

/** A home commonly gets a whole /56 of IPv6, which is seven bytes. */
const IPV6_NETWORK_BYTES = 7;

/** The text by which one sender is told from another, or undefined if `address` is not one. */
function networkOf(address: string): string | undefined {
  // Some proxies add the port.
  const bare = address.trim().replace(/^\[(.*)\](:\d+)?$|^([\d.]+):\d+$/, '$1$3');
  if (!ipaddr.isValid(bare)) return undefined;
  return ipaddr.process(bare).toByteArray().slice(0, IPV6_NETWORK_BYTES).join('.');
}

/**
 * The network that a request came from. Each of the owner's `proxies` adds one address to the end of
 * X-Forwarded-For, and whatever stands before those is the sender's own claim.
 */
export function senderOf(
  peer: string | undefined,
  forwardedFor: string | undefined,
  proxies: number,
): string {
  const forwarded = proxies ? forwardedFor?.split(',').at(-proxies) : undefined;
  return (forwarded && networkOf(forwarded)) ?? networkOf(peer ?? '') ?? 'unknown';
}
