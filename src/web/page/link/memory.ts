/** What a tab keeps of one game through a reload. A browser may refuse to store anything. */
export function tabMemory<T>(name: string) {
  const key = `${name} ${location.pathname}`;
  return {
    keep(value: T | null): void {
      try {
        if (value) sessionStorage.setItem(key, JSON.stringify(value));
        else sessionStorage.removeItem(key);
      } catch {}
    },
    kept(): T | null {
      try {
        return JSON.parse(sessionStorage.getItem(key) ?? 'null');
      } catch {
        return null;
      }
    },
  };
}
