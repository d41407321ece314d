#include "tabletop/papers/xml.h"

#include <libxml/parser.h>
#include <libxml/xmlwriter.h>
#include <pthread.h>
#include <stdlib.h>

static const xmlChar *as_xml(const char *text)
{
    return (const xmlChar *)text;
}

/* Writing to memory fails only when memory runs out, which ends the process as it does in an
 * arena. */
static void insist(bool done)
{
    if (!done)
        abort();
}

/* libxml2 must be started once before any thread uses it. */
static void start_libxml(void)
{
    static pthread_once_t started = PTHREAD_ONCE_INIT;
    pthread_once(&started, xmlInitParser);
}

static void write_node(xmlTextWriter *writer, const Node *node)
{
    if (node->type != NODE_ELEMENT) {
        insist(xmlTextWriterWriteString(writer, as_xml(node->text)) >= 0);
        return;
    }
    insist(xmlTextWriterStartElement(writer, as_xml(node->text)) >= 0);
    FOR_ITEMS (const Attribute, attribute, node->attributes)
        insist(xmlTextWriterWriteAttribute(writer, as_xml(attribute->name),
                                           as_xml(attribute->value)) >= 0);
    for (const Node *child = node->first_child; child != NULL; child = child->next)
        write_node(writer, child);
    insist(xmlTextWriterEndElement(writer) >= 0);
}

const char *xml_write(const Node *root)
{
    start_libxml();
    xmlBuffer *buffer = xmlBufferCreate();
    xmlTextWriter *writer = buffer != NULL ? xmlNewTextWriterMemory(buffer, 0) : NULL;
    insist(writer != NULL);
    xmlTextWriterSetIndent(writer, 1);
    xmlTextWriterSetIndentString(writer, as_xml("  "));
    insist(xmlTextWriterStartDocument(writer, "1.0", "UTF-8", NULL) >= 0);
    write_node(writer, root);
    insist(xmlTextWriterEndDocument(writer) >= 0);
    xmlFreeTextWriter(writer);

    const char *text = text_copy(root->arena, (const char *)xmlBufferContent(buffer));
    xmlBufferFree(buffer);
    return text;
}

bool xml_is_xml(const File *file)
{
    /* The NUL that ends this string counts too, for UTF-16. */
    static const char padding[] = " \t\r\n\xEF\xBB\xBF\xFE\xFF";
    size_t at = 0;
    while (at < file->size && memchr(padding, file->bytes[at], sizeof padding) != NULL)
        at++;
    return at < file->size && file->bytes[at] == '<';
}

static const char *clean(Arena *arena, const xmlChar *text)
{
    const char *bytes = text != NULL ? (const char *)text : "";
    const char *cleaned = text_clean(arena, bytes, strlen(bytes));
    return cleaned != NULL ? cleaned : "";
}

static XmlElement copy_element(Arena *arena, const xmlNode *node)
{
    XmlElement element = {.name = clean(arena, node->name), .line = (int)xmlGetLineNo(node)};
    for (const xmlAttr *attribute = node->properties; attribute != NULL;
         attribute = attribute->next) {
        xmlChar *value = xmlNodeListGetString(node->doc, attribute->children, 1);
        if (attribute->ns == NULL)
            LIST_PUSH(arena, &element.attributes,
                      (Attribute){clean(arena, attribute->name), clean(arena, value)});
        xmlFree(value);
    }
    for (const xmlNode *child = node->children; child != NULL; child = child->next) {
        if (child->type == XML_ELEMENT_NODE)
            LIST_PUSH(arena, &element.children, copy_element(arena, child));
        else if (child->type == XML_TEXT_NODE || child->type == XML_CDATA_SECTION_NODE)
            element.has_text = element.has_text || !xmlIsBlankNode(child);
    }
    return element;
}

typedef struct {
    Error *error;
    const char *path;
    bool refused;
} Parse;

static void refuse(Parse *parse, int line, const char *cause)
{
    if (!parse->refused)
        error_add(parse->error, "{file %s}, line %d: %s.", parse->path, line, cause);
    parse->refused = true;
}

static void refuse_doctype(void *context, const xmlChar *name, const xmlChar *public_id,
                           const xmlChar *system_id)
{
    (void)name, (void)public_id, (void)system_id;
    xmlParserCtxt *parser = context;
    refuse(parser->_private, parser->input->line, "a DOCTYPE is not allowed; take it out");
    xmlStopParser(parser);
}

#if LIBXML_VERSION >= 21200
typedef const xmlError XmlFault;
#else
typedef xmlError XmlFault;
#endif

static void refuse_fault(void *context, XmlFault *fault)
{
    Parse *parse = context;
    Arena *arena = parse->error->arena;
    if (fault->level >= XML_ERR_ERROR)
        refuse(parse, max_int(1, fault->line),
               text_format(arena, "the XML is broken or cut short (%s)",
                           clean(arena, as_xml(fault->message))));
}

bool xml_read(const File *file, const char *path, XmlElement *root, Error *error)
{
    start_libxml();
    Parse parse = {error, path, false};
    xmlParserCtxt *parser = xmlNewParserCtxt();
    insist(parser != NULL);
    parser->_private = &parse;
    parser->sax->internalSubset = refuse_doctype;
    xmlSetStructuredErrorFunc(&parse, refuse_fault);
    xmlDoc *document = xmlCtxtReadMemory(parser, file->bytes, (int)file->size, NULL, NULL,
                                         XML_PARSE_NONET | XML_PARSE_BIG_LINES);
    xmlSetStructuredErrorFunc(NULL, NULL);

    const xmlNode *top = document != NULL ? xmlDocGetRootElement(document) : NULL;
    if (top == NULL)
        refuse(&parse, 1, "the XML holds nothing");
    else if (!parse.refused)
        *root = copy_element(error->arena, top);
    xmlFreeDoc(document);
    xmlFreeParserCtxt(parser);
    return !parse.refused;
}
