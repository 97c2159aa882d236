import { expandIPv6 } from "hono/utils/ipaddr";

const MAPPED_IPV4 = "0000:0000:0000:0000:0000:ffff:";

/** What one allowance is counted for. A single home or phone has a whole IPv6 /64, and can use any address in it. */
export function networkOf(address: string): string {
  if (!address.includes(":")) return address;
  const full = expandIPv6(address.toLowerCase());
  return full.startsWith(MAPPED_IPV4) ? full : `${full.split(":", 4).join(":")}::/64`;
}
