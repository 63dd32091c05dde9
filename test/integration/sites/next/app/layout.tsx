import Link from 'next/link';
import type { ReactNode } from 'react';

export default function Layout({ children }: { children: ReactNode }) {
  return (
    <html lang="de">
      <body>
        <Link id="away" href="/away" prefetch={false}>
          Away
        </Link>
        {children}
      </body>
    </html>
  );
}
