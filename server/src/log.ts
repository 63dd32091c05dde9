/** Takes one line. No line holds a reward code, a name, an address or a secret. */
export type Log = (line: string) => void;

export const logToConsole: Log = (line) => console.log(`${new Date().toISOString()} ${line}`);
