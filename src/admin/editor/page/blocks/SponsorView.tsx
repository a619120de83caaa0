import { NodeViewContent, NodeViewWrapper, type ReactNodeViewProps } from '@tiptap/react';
import type { ReactNode } from 'react';
import { AttributeField } from '../../../rich-text/AttributeField.tsx';
import { SponsorLogo } from './SponsorLogo.tsx';

export function SponsorView(props: ReactNodeViewProps): ReactNode {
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
        <SponsorLogo
          logo={props.node.attrs.logo ?? ''}
          onChange={(logo) => props.updateAttributes({ logo })}
        />
      </div>
      <NodeViewContent className="sponsor-text" />
    </NodeViewWrapper>
  );
}
