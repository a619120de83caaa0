import { Bookmark } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, toast } from '../components/index.ts';

/** It only opens the portal. The address stands after `#`, and so in no server's log. */
function bookmarklet(): string {
  const portal = JSON.stringify(`${location.origin}${location.pathname}#`);
  const link = 'new URLSearchParams({save:location.href,note:String(getSelection()).slice(0,500)})';
  return `javascript:void(open(${portal}+${link},'_blank','noopener,noreferrer'))`;
}

export function WaysToSave(): ReactNode {
  return (
    <div className="space-y-3 text-muted">
      <p>
        Paste an address anywhere in the portal, or drag this to your bookmarks and press it on any
        page:
      </p>
      <Button
        asChild
        icon={Bookmark}
        onClick={(event) => {
          event.preventDefault();
          toast({ title: 'Drag it to your bookmarks bar' });
        }}
      >
        {/* React refuses to write a script into `href`. */}
        <a href="?tab=desk" ref={(link) => link?.setAttribute('href', bookmarklet())}>
          Save to the inbox
        </a>
      </Button>
      <p>
        On Android, install the portal from the browser’s menu. It then appears in the share sheet.
      </p>
    </div>
  );
}
