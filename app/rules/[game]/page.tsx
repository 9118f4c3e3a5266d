import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { withMessages } from '@/app/with-messages';
import { Guide } from '@/components/rules/guide';
import { CATALOG, type CatalogEntry } from '@/lib/protocol/catalog';

interface Props {
  params: Promise<{ game: string }>;
}

async function findEntry({ params }: Props): Promise<CatalogEntry> {
  const { game } = await params;
  return CATALOG.find(({ defaults }) => defaults.game === game) ?? notFound();
}

export async function generateMetadata(props: Props): Promise<Metadata> {
  const [{ defaults }, t] = await Promise.all([findEntry(props), getTranslations()]);
  return { title: t('rulesPage.title', { game: t(`games.${defaults.game}.name`) }) };
}

async function RulesPage(props: Props): Promise<ReactNode> {
  return <Guide entry={await findEntry(props)} />;
}

export default withMessages('/rules/[game]', RulesPage);
