/** Text that no other run has, for a run's id or seed. */
export function uniqueText(): string {
  const parts = [...crypto.getRandomValues(new Uint32Array(2))];
  return parts.map((part) => part.toString(36).padStart(7, '0')).join('');
}
