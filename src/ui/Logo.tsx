import { createContext, type ReactNode, use } from 'react';
import { parseMediaPath } from '../lib/media.ts';

export const SHIELD = 'M16 1 3 5.5V15c0 7.5 5 13 13 16 8-3 13-8.5 13-16V5.5Z';
export const EYE = 'M7 15q9-11 18 0-9 11-18 0Zm6 0a3 3 0 1 0 6 0 3 3 0 1 0-6 0Z';

/** The address of the site's logo, for components that know nothing else of the site. */
export const SiteLogo = createContext('');

interface Props {
  /** Without it, the surrounding `SiteLogo`. */
  src?: string;
  /** Sets the height. */
  className?: string;
}

/** The site's logo, or else a shield with an open eye. The name stands beside it, so it has no label. */
export function Logo({ src: given, className = 'h-7' }: Props): ReactNode {
  const src = given ?? use(SiteLogo);
  const picture = parseMediaPath(src);

  return picture ? (
    <img
      src={src}
      alt=""
      width={picture.width}
      height={picture.height}
      // React would add a preload link for any other.
      loading="lazy"
      className={`w-auto max-w-24 shrink-0 object-contain ${className}`}
    />
  ) : (
    <svg viewBox="0 0 32 32" className={`shrink-0 fill-accent ${className}`} aria-hidden="true">
      <path fillRule="evenodd" d={SHIELD + EYE} />
    </svg>
  );
}
