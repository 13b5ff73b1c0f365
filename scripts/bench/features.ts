export async function measureFeatures(): Promise<void> {}
