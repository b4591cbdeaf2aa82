import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { api, bodyOf } from '../../../api/client';

/** Every fetch is audited, so nothing repeats one unasked, and no image outlives its page. */
export function usePreviewImage(id: string): UseQueryResult<string, unknown> {
  return useQuery({
    queryKey: ['preview', id],
    queryFn: () => fetchPreview(id),
    staleTime: 'static',
    gcTime: 0,
    retry: false,
    refetchOnWindowFocus: false,
    refetchOnReconnect: false,
  });
}

async function fetchPreview(id: string): Promise<string> {
  const request = api.GET('/api/v1/identity/artifacts/{id}/preview', {
    params: { path: { id } },
    parseAs: 'blob',
  });
  return toDataUrl(await bodyOf(request));
}

/** The content security policy allows `data:` images, and not `blob:` ones. */
function toDataUrl(image: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new Error('The image could not be read.'));
    reader.readAsDataURL(image);
  });
}
