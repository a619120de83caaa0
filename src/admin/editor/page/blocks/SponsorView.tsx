import { NodeViewContent, NodeViewWrapper, type ReactNodeViewProps } from '@tiptap/react';
import type { ReactNode } from 'react';
import { LogoButtons } from '../../../pictures/LogoButtons.tsx';
import { AttributeField } from '../../../rich-text/AttributeField.tsx';

/** Readers see it at most 200 pixels wide. */
const LOGO_ROOM = { width: 600, height: 600 };

export function SponsorView(props: ReactNodeViewProps): ReactNode {
  const logo: string = props.node.attrs.logo ?? '';

  return (
    <NodeViewWrapper role="group" aria-label="Sponsor" className="sponsor-block">
      <div contentEditable={false} className="block-fields mb-2">
        <AttributeField
          {...props}
          name="name"
          label="Sponsored by"
          placeholder="Name"
          className="basis-full"
        />
        <AttributeField
          {...props}
          name="url"
          label="Sponsor URL"
          type="url"
          placeholder="https://"
          className="basis-full"
        />
        <AttributeField
          {...props}
          name="headline"
          label="Headline"
          placeholder="Optional"
          className="basis-full"
        />
        <AttributeField
          {...props}
          name="button"
          label="Button"
          placeholder="Optional, such as Book a demo"
          className="basis-full"
        />
        <div className="flex basis-full flex-wrap items-center gap-2">
          {logo && (
            <img
              src={logo}
              alt="The sponsor’s logo"
              className="max-h-10 max-w-50 rounded bg-white"
            />
          )}
          <LogoButtons
            isQuiet
            logo={logo}
            within={LOGO_ROOM}
            onChange={(uploaded) => props.updateAttributes({ logo: uploaded })}
          />
        </div>
      </div>
      <NodeViewContent className="sponsor-text" />
    </NodeViewWrapper>
  );
}
