#pragma once

#include "core/edit/field_edits.h"
#include "core/edit/references.h"
#include "core/model/legend.h"
#include "core/model/property.h"
#include "editor/ui/widgets/form.h"

namespace mapwright {

/// Access to the properties of anything that has them.
struct PropertyOwner {
    /// The properties that the owner sets itself.
    Binding<Properties> own;
    /// The properties that apply unless the owner overrides them.
    Properties inherited;
    /// The base folder for relative paths.
    QString folder;
    /// Supplies the classes and enums of Tiled projects.
    Legend legend;
    /// Callbacks for object references. The first returns the target's name. The second lets the
    /// user select an object and sets the field to its Reference. The third goes to the target.
    /// Without them a reference cannot be set.
    std::function<QString(Reference)> describeObject;
    std::function<void(const Field&)> chooseObject;
    std::function<void(Reference)> showObject;
    /// Changes a property's name or type, for owners that must update more than `own`. May be null.
    std::function<void(const PropertyPath& path, const Property& property)> redefine;
    /// Lets the user click a point or a path on the canvas, and sets the field to it. Without it,
    /// they cannot be set.
    std::function<void(const Field&, bool isPath)> choosePoints;

    /// The names of the properties that other rows of the form show.
    QStringList shownElsewhere;
    /// Returns true if the owner stands for several things that disagree on this value. May be
    /// null.
    std::function<bool(const PropertyPath&)> isMixed;

    /// Returns the own properties over the inherited ones, with all members of their classes.
    Properties all() const;
    /// Returns the structure for Form::sync().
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

/// Adds a heading with a button that adds a property, and a row for each property with the control
/// for its type.
void addPropertyRows(Form& form, const QString& heading, const PropertyOwner& owner);

/// Returns the classes of the Tiled project that may be used for this kind of thing: see
/// PropertyType::uses.
QStringList classNamesFor(const Legend& legend, const QString& use);

} // namespace mapwright
