#pragma once

#include "core/model/property.h"
#include "editor/ui/widgets/form.h"

namespace mapwright {

/// Something with properties.
struct PropertyOwner {
    /// Those that it has set itself.
    Binding<Properties> own;
    /// Those that it has unless it sets its own.
    Properties inherited;
    /// Where relative paths count from.
    QString folder;
    /// For references: an object's name by its id, and a way to have the user choose one, whose id
    /// the field is then set to. Without them a reference cannot be set.
    std::function<QString(int)> describeObject;
    std::function<void(const Field&)> chooseObject;
    /// Changes a property's name or type where more than `own` has to follow. It may be null.
    std::function<void(const QString& oldName, const Property& property)> redefine;

    Properties all() const;
    /// For Form::sync().
    QVariantList structure() const;
};

template <typename Owner>
Binding<Properties> propertiesIn(const Binding<Owner>& owner, Properties Owner::*member)
{
    return {[owner, member] { return owner.read().*member; },
            [owner, member](const QString& label, const auto& change, int mergeId) {
                owner.write(
                    label, [&](Owner& whole) { change(whole.*member); }, mergeId);
            }};
}

/// A heading with a button to add one, and a row for each property with the control of its type.
void addPropertyRows(Form& form, const QString& heading, const PropertyOwner& owner);

} // namespace mapwright
