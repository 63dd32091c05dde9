const PREFIX = 'arcade-builder:';

/** What was kept in this visit, for a browser that forbids storage or has no room. */
const unstored = new Map<string, string>();

export function recall(key: string): string {
  try {
    return unstored.get(key) ?? localStorage.getItem(PREFIX + key) ?? '';
  } catch {
    return '';
  }
}

export function keep(key: string, text: string): void {
  try {
    localStorage.setItem(PREFIX + key, text);
    unstored.delete(key);
  } catch {
    unstored.set(key, text);
  }
}
