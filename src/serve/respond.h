/* Sends a reply, under the headers that keep a browser from misusing it. */
#ifndef PM_SERVE_RESPOND_H
#define PM_SERVE_RESPOND_H

#include <microhttpd.h>

#include "reply.h"

/* Frees the reply. `header` and its `value` are one more to send, unless NULL. */
enum MHD_Result respond(struct MHD_Connection *connection, Reply *reply, const char *header,
                        const char *value);

#endif
