/* Words in double quotes, which are taken whole. A quote within them is written twice. */
#ifndef BASE_QUOTATION_H
#define BASE_QUOTATION_H

#include "base/text.h"

/* Of the quotation that the text opens with, marks included. 0 if there is none, or it never ends.
 */
size_t quotation_length(const char *text);

/* Whether the text is one quotation and nothing else. */
bool quotation_is_whole(const char *text);

const char *quotation_of(Arena *arena, const char *text);

/* What a whole quotation says. Any other text is given back as it is. */
const char *quotation_content(Arena *arena, const char *text);

/* Like text_split, but never inside a quotation that opens a word. */
TextList quotation_split(Arena *arena, const char *text, const char *separators);

#endif
