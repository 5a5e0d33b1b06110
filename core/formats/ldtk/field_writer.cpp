#include "core/formats/ldtk/field_writer.h"

#include "core/base/tr.h"

namespace mapwright::ldtk {

namespace {

/// Returns the name of the property that a field holds.
QString propertyNameOf(const QJsonObject& definition)
{
    return noteOf(definition)["name"].toString(definition["identifier"].toString());
}

QJsonArray enumValuesFor(const QStringList& choices)
{
    return toJsonArray(choices, [](const QString& id) { return QJsonObject{{"id", id}}; });
}

/// Makes a type's item rule the default of its field, so that an entity placed in LDtk has it too.
QJsonObject withItemDefault(QJsonObject definition, const Property* inherited)
{
    if (inherited && definition.value("__type") == "String" &&
        !ItemRules::in({*inherited}).isEmpty()) {
        definition["canBeNull"] = false;
        definition["defaultOverride"] =
            editorValuesOf(definition, inherited->value.toString()).first();
    }
    return definition;
}

} // namespace

FieldWriter::FieldWriter(ExportState& state)
    : m_state(state), m_enums(state.definitions("enums")),
      m_externalEnums(state.definitions("externalEnums"))
{
    for (QJsonObject& external : m_externalEnums)
        external["externalRelPath"] = state.rebased(external.value("externalRelPath"));
}

QJsonObject& FieldWriter::enumFor(const Property& element, const QString& name)
{
    QStringList choices = element.choices;
    choices.removeAll(QString());
    if (QJsonObject* known = findWith(m_enums, "values", enumValuesFor(choices)))
        return *known;
    return m_enums.emplace_back(
        QJsonObject{{"uid", m_state.nextUid++},
                    {"identifier", freeIdentifier(name, m_enums + m_externalEnums)},
                    {"values", enumValuesFor(choices)}});
}

QJsonObject FieldWriter::definitionFor(const Property& property, const QList<QJsonObject>& others)
{
    using enum Property::Type;
    static const QMap<Property::Type, std::pair<QString, QString>> names{
        {String, {"String", "String"}},
        {Int, {"Int", "Int"}},
        {Float, {"Float", "Float"}},
        {Bool, {"Bool", "Bool"}},
        {Colour, {"Color", "Color"}},
        {File, {"Path", "FilePath"}},
        {Enum, {}},
        {Object, {"EntityRef", "EntityRef"}},
        {Text, {"Text", "Multilines"}},
        {Point, {"Point", "Point"}}};
    const bool isArray = property.type == List || property.type == Path;
    Property element =
        isArray ? Property{.type = property.type == Path ? Point : String} : property;
    if (const std::vector<Property>& items =
            property.newItem.empty() ? property.members : property.newItem;
        isArray && !items.empty())
        element = items.front();
    if (!names.contains(element.type))
        return {};

    auto [kind, shown] = names[element.type];
    if (element.type == Enum) {
        const QJsonObject& defined = enumFor(element, property.name);
        kind = QString("Enum(%1)").arg(uidOf(defined));
        shown = "LocalEnum." + defined["identifier"].toString();
    }
    QJsonObject definition{{"uid", m_state.nextUid++},
                           {"identifier", freeIdentifier(property.name, others)},
                           {"type", "F_" + kind},
                           {"__type", isArray ? "Array<" + shown + u'>' : shown},
                           {"isArray", isArray},
                           {"canBeNull", element.type != Bool && element.type != Colour},
                           {noteKey, QJsonObject{{"name", property.name}}}};
    if (element.range) {
        definition["min"] = element.range->minimum;
        definition["max"] = element.range->maximum;
    }
    return definition;
}

void FieldWriter::addEnumValues(const QJsonObject& definition, const Property& property)
{
    QJsonObject* defined = fieldKindOf(definition) == u"Enum"
                               ? findWith(m_enums, "uid", enumUidOf(definition))
                               : nullptr;
    if (!defined)
        return;
    QList<QJsonObject> values = objectsIn(defined->value("values"));
    const std::vector<Property>& items =
        property.newItem.empty() ? property.members : property.newItem;
    for (const QString& id : items.empty() ? property.choices : items.front().choices) {
        if (!id.isEmpty() && !findWith(values, "id", id))
            values.append(QJsonObject{{"id", id}});
    }
    (*defined)["values"] = arrayOf(values);
}

void FieldWriter::define(QList<QJsonObject>& definitions, const Values& values)
{
    for (const Property& property : withOverrides(values.defaults, values.own)) {
        const Property* inherited = findBy(values.defaults, &Property::name, property.name);
        if (const auto known =
                std::ranges::find(std::as_const(definitions), property.name, propertyNameOf);
            known != definitions.cend())
            addEnumValues(*known, inherited ? *inherited : property);
        else if (const QJsonObject added = definitionFor(property, definitions); !added.isEmpty())
            definitions.append(withItemDefault(added, inherited));
        else
            m_state.warn(
                Tr::tr(
                    "LDtk has no classes and no lists of lists, so the property \"%1\" is left out")
                    .arg(property.name));
    }
}

QJsonObject FieldWriter::instanceFor(const QJsonObject& definition, const Values& values,
                                     const FieldCodec& codec)
{
    const QString name = propertyNameOf(definition);
    const Property* own = findBy(values.own, &Property::name, name);
    const Property* inherited = findBy(values.defaults, &Property::name, name);
    const Property blank = codec.defaultOf(JsonNode(definition));
    const QJsonValue defaultValue =
        isNullByDefault(definition) ? QJsonValue() : codec.write(definition, blank);
    const bool isUnset =
        !own && (!inherited || (!definition.contains(noteKey) && inherited->value == blank.value &&
                                inherited->members.empty()));
    QJsonValue value = isUnset ? defaultValue : codec.write(definition, own ? *own : *inherited);
    if (value.isUndefined()) {
        m_state.warn(Tr::tr("LDtk has one type for each field, so the values of \"%1\" that have "
                            "another are left out")
                         .arg(name));
        value = defaultValue;
    }

    // An instance with the same meaning stays as it is, with its nulls and its icon. Paths and
    // references may have moved.
    const QList<QJsonObject> originals = objectsIn(values.original);
    const QJsonObject* original = findWith(originals, "defUid", uidOf(definition));
    const QString kind = fieldKindOf(definition);
    if (original) {
        const JsonNode old(original->value("__value"));
        if (old.value() == value ||
            (old.exists() && kind != u"Path" && kind != u"EntityRef" &&
             codec.write(definition, codec.read(JsonNode(definition), old)) == value))
            return *original;
    }
    return {{"__identifier", definition["identifier"]},
            {"__type", definition["__type"]},
            {"__value", value},
            {"__tile", codec.entityTileOf(definition, value)},
            {"defUid", uidOf(definition)},
            {"realEditorValues",
             isUnset || value.isNull() ? QJsonArray() : editorValuesOf(definition, value)}};
}

QJsonArray FieldWriter::write(const QList<QJsonObject>& definitions, const Values& values,
                              FieldCodec codec)
{
    codec.enums = m_enums + m_externalEnums;
    codec.folder = m_state.files.folder();
    return toJsonArray(definitions, [&](const QJsonObject& definition) {
        return instanceFor(definition, values, codec);
    });
}

} // namespace mapwright::ldtk
